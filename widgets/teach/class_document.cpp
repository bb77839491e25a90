#include "widgets/teach/class_document.h"

#include "core/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QPointer>
#include <QtConcurrentMap>

namespace hitbox {

class BookEdit : public QUndoCommand {
public:
    BookEdit(ClassDocument& document, MarkBook after, QString field)
        : m_document(document), m_before(document.book()), m_after(std::move(after)),
          m_field(std::move(field))
    {
    }

    int id() const override { return m_field.isEmpty() ? -1 : 0; }
    void undo() override { m_document.become(m_before); }
    void redo() override { m_document.become(m_after); }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto* next = static_cast<const BookEdit*>(other);
        if (next->m_field == m_field) {
            m_after = next->m_after;
        }
        return next->m_field == m_field;
    }

private:
    ClassDocument& m_document;
    MarkBook m_before;
    MarkBook m_after;
    QString m_field;
};

QThreadPool* markingThreads()
{
    static QPointer<QThreadPool> pool;
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setThreadPriority(QThread::LowPriority);
    }
    return pool;
}

ClassDocument::ClassDocument(QObject* parent) : QObject(parent)
{
    m_history.setUndoLimit(500);
}

ClassDocument::~ClassDocument()
{
    m_history.blockSignals(true); // It clears itself after the rest is gone.
    stopChecking();
}

void ClassDocument::edit(const MarkBook& book, const QString& field)
{
    m_history.push(new BookEdit(*this, book, field));
}

void ClassDocument::editLearner(const QString& name, const std::function<void(Learner&)>& change,
                                const QString& field)
{
    if (MarkBook book = m_book; book.indexOf(name) >= 0) {
        change(book.learners[book.indexOf(name)]);
        edit(book, field.isEmpty() ? field : field + name);
    }
}

void ClassDocument::add(const Intake& intake)
{
    remember(intake);
    edit(withArrivals(m_book, intake));
    checkWhatIsMissing(); // Also if the same code has only come back within reach.
}

void ClassDocument::pickProgram(const QString& name, const QString& program)
{
    const HandIn* code = codeOf(m_book.learners.value(m_book.indexOf(name)).work);
    if (HandIn picked = code ? *code : HandIn(); picked.pick(program)) {
        editLearner(name, [&](Learner& learner) {
            learner.work = workIdOf(picked);
            learner.programs.move(std::max<qsizetype>(0, learner.programs.indexOf(program)), 0);
        });
    }
}

void ClassDocument::load(const StoredClass& stored)
{
    stopChecking();
    m_code.clear();
    m_works = stored.works;
    m_history.clear();
    become(stored.book);

    QSet<std::pair<QString, QString>> sources;
    for (const Learner& learner : stored.book.learners) {
        // Merely opening a path on another computer would log in to that.
        if (!learner.source.isEmpty() &&
            !QDir::fromNativeSeparators(learner.source).startsWith(u"//")) {
            sources.insert({learner.source, learner.folder});
        }
    }
    for (const auto& source : std::as_const(sources)) {
        m_jobs.emplace_back().run([source] { return readIntake(source.first, source.second); },
                                  [this](const Result<Intake>& intake) {
                                      remember(intake ? *intake : Intake());
                                      checkWhatIsMissing();
                                  });
    }
}

const HandIn* ClassDocument::codeOf(const QString& work) const
{
    const auto found = m_code.constFind(work);
    return found == m_code.cend() ? nullptr : &*found;
}

void ClassDocument::checkWhatIsMissing()
{
    using Wanted = std::pair<QString, HandIn>;
    QList<Wanted> wanted;
    const auto want = [&, language = languageCode(installedLanguage())](const QString& id,
                                                                        const HandIn& code) {
        const auto known = m_works.constFind(id);
        if (!m_checking.contains(id) &&
            (known == m_works.cend() || known->lacksPictures || known->language != language)) {
            m_checking.insert(id);
            wanted.append({id, code});
        }
    };
    for (const Learner& learner : std::as_const(m_book.learners)) {
        if (const HandIn* code = codeOf(learner.work)) {
            want(learner.work, *code);
        }
        if (const QString function = learner.function(); !function.isEmpty()) {
            want(workIdOf(handInOfFunction(function)), handInOfFunction(function));
        }
    }
    if (!wanted.isEmpty()) {
        using Checked = std::pair<QString, CheckedWork>;
        const auto check = [cancelled = m_cancelled](const Wanted& each) {
            return Checked(each.first,
                           checkedWorkOf(checkHandIn(each.second, {.picture = true},
                                                     {.isAssignment = true}, *cancelled)));
        };
        m_jobs.emplace_back().follow(QtConcurrent::mapped(markingThreads(), wanted, check),
                                     [this](const Checked& result) {
                                         m_checking.remove(result.first);
                                         m_works.insert(result.first, result.second);
                                         emit checked();
                                     });
    }
    emit checked();
}

void ClassDocument::become(const MarkBook& book)
{
    const auto workOf = [](const Learner& learner) {
        return std::pair(learner.work, learner.function());
    };
    const bool hasOtherWork =
        !std::ranges::equal(std::as_const(m_book.learners), book.learners, {}, workOf, workOf);
    m_book = book;
    emit changed();
    if (hasOtherWork) {
        checkWhatIsMissing();
    }
}

void ClassDocument::remember(const Intake& intake)
{
    for (const Arrival& arrival : intake.arrivals) {
        const HandIn code = arrival.code.value_or(HandIn());
        for (const Program& program : code.programs) {
            HandIn picked = code;
            picked.pick(program.name);
            m_code.insert(workIdOf(picked), picked);
        }
    }
}

void ClassDocument::stopChecking()
{
    *std::exchange(m_cancelled, std::make_shared<std::atomic_bool>(false)) = true;
    m_jobs.clear();
    m_checking.clear();
}

} // namespace hitbox
