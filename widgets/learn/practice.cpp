#include "widgets/learn/practice.h"

#include "core/files/text_file.h"
#include "core/learning/class_code.h"
#include "widgets/look/controls.h"
#include "widgets/model/lesson_progress.h"
#include "widgets/stage/question_strip.h"
#include "widgets/workbench/coverage_box.h"
#include "widgets/workbench/dialogs.h"
#include "widgets/workbench/form.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QToolButton>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Text nameOfUnsavedAnswers(const QByteArray& bytes)
{
    const auto kept = parseKeptAnswers(bytes);
    return kept && kept->isUnsaved()
               ? phrase("Practice", "Class code %1, answers so far: %2")
                     .with(classCode(kept->submission.set), kept->submission.answers.size())
               : Text();
}

constexpr QLatin1StringView practiceLevelKey("practiceLevel");

} // namespace

Practice::Practice(QuestionStrip& strip, Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_strip(strip), m_preferences(preferences), m_coverage(newCoverageBox()),
      m_enterCode(newAction(this, phrase("Practice", "Enter a class &code…"))),
      m_save(newAction(this, phrase("Practice", "&Save my result…"))),
      m_leave(newAction(this, phrase("Practice", "Practise freely"))),
      m_codeButton(newButton(m_enterCode, Qt::ToolButtonTextOnly)),
      m_saveButton(newButton(m_save, Qt::ToolButtonTextOnly)), m_round(freshOrder())
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(quiet(m_coverage));
    layout->addWidget(quiet(m_codeButton));
    layout->addWidget(m_saveButton);
    m_saveButton->hide();
    layout->addWidget(newOfferedButton(m_leave, this));
    strip.addClosingAction(m_save);

    connect(m_coverage, &QComboBox::activated, this, &Practice::startRound);
    connect(m_leave, &QAction::triggered, this, &Practice::startRound);
    connect(m_enterCode, &QAction::triggered, this, &Practice::enterCode);
    connect(m_save, &QAction::triggered, this, &Practice::save);
    connect(&strip, &QuestionStrip::answered, this, &Practice::record);
    connect(strip.retryAction(), &QAction::triggered, this, [this] {
        m_round.retry();
        showQuestion();
    });
    connect(&preferences, &Preferences::courseChanged, this,
            [this] { m_hasBegun = m_hasBegun && isVisible(); });
    connect(strip.onwardAction(), &QAction::triggered, this, &Practice::goOn);

    const auto areAnswers = [](const QByteArray& bytes) {
        return parseKeptAnswers(bytes).has_value();
    };
    if (const auto kept =
            parseKeptAnswers(resumeWork(QApplication::activeWindow(), preferences.work().answers(),
                                        areAnswers, nameOfUnsavedAnswers))) {
        m_submission = kept->submission;
        m_saved = kept->saved;
    }
    m_save->setEnabled(m_submission && !m_submission->answers.isEmpty());
}

bool Practice::hasUnsavedResult(KeptWork& work)
{
    return std::ranges::any_of(
        work.answers().everyCopy() << work.answers().contents(),
        [](const QByteArray& bytes) { return !nameOfUnsavedAnswers(bytes).isEmpty(); });
}

int Practice::keptLevel(KeptWork& work)
{
    return std::clamp(work.progress(practiceLevelKey).toInt(), 0, Round::levels - 1);
}

Round::Order Practice::freshOrder() const
{
    return {.seed = QRandomGenerator::global()->generate(),
            .level = keptLevel(m_preferences.work()),
            .coverage = allCoverages.at(m_coverage->currentIndex()),
            .course = m_preferences.course()};
}

void Practice::resume()
{
    if (std::exchange(m_hasBegun, true)) {
        m_strip.present();
        emit progressed();
        return;
    }
    m_round = Round(freshOrder());
    if (m_submission && (isUnsaved() || m_submission->answers.size() < m_submission->set.count)) {
        m_classQuestions = m_submission->set.questions();
    }
    showQuestion();
}

QList<StepBar::Piece> Practice::pieces() const
{
    QList<bool> results = m_round.results();
    if (m_submission && !m_classQuestions.isEmpty()) {
        results.clear();
        for (const QString& answer : m_submission->answers) {
            results.append(
                markAnswer(m_classQuestions[results.size()], answer).value_or(Marking()).right);
        }
    }
    QList<StepBar::Piece> all(m_classQuestions.isEmpty() ? Round::length : m_classQuestions.size());
    std::ranges::transform(results, all.begin(), [](bool right) {
        return right ? StepBar::Piece::Done : StepBar::Piece::Missed;
    });
    return all;
}

int Practice::place() const
{
    return m_classQuestions.isEmpty() ? m_round.place() : m_classPlace;
}

void Practice::record(const QString& answer, const Marking& marking)
{
    if (m_submission && !m_classQuestions.isEmpty()) {
        m_submission->answers.append(answer);
        keep();
    } else {
        m_round.record(marking);
    }
    emit progressed();
}

void Practice::goOn()
{
    if (m_summedUp) {
        startRound();
        return;
    }
    if (m_classQuestions.isEmpty() && m_round.isOver()) {
        Round::Order next = m_round.next();
        next.course = m_preferences.course();
        m_round = Round(next);
    } else if (m_classQuestions.isEmpty()) {
        m_round.advance();
    }
    showQuestion();
}

void Practice::showRound()
{
    const Text level =
        phrase("Practice", "Level %1 of %2").with(m_round.level() + 1, Round::levels);
    if (!m_round.isOver()) {
        const Text caption = phrase("Practice", "%1 · question %2 of %3")
                                 .with(level, m_round.place() + 1, Round::length);
        m_strip.ask(m_round.question(),
                    m_round.isRetry() ? phrase("Practice", "%1 · this kind once more").with(caption)
                                      : caption);
        return;
    }
    const int next = m_round.next().level;
    m_preferences.work().setProgress(practiceLevelKey, QString::number(next));
    Remark outlook{
        Remark::Kind::Hint,
        phrase(
            "Practice",
            "With four right you go up a level. The next round starts with what you found hard.")};
    if (m_round.right() >= Round::length - 1) {
        outlook = {Remark::Kind::Right,
                   next > m_round.level()
                       ? phrase("Practice", "You go up to level %1.").with(next + 1)
                       : phrase("Practice", "This is the highest level."),
                   phrase("Lesson", "Well done!")};
    }
    m_strip.sumUp(
        {{Remark::Kind::Caption, level},
         {Remark::Kind::Task, phrase("Practice", "Round over! Right at the first try: %1 of %2.")
                                  .with(m_round.right(), Round::length)},
         outlook});
}

void Practice::showQuestion()
{
    offerButtons();
    m_summedUp = false;
    m_hasBegun = true;
    m_classPlace = static_cast<int>(m_submission ? m_submission->answers.size() : 0);
    m_strip.setOffersRetry(m_classQuestions.isEmpty());
    emit progressed();
    if (m_classQuestions.isEmpty() || !m_submission) {
        showRound();
        return;
    }
    const QStringList& answers = m_submission->answers;
    const Text code =
        symbols("%1 %2", phrase("Practice", "Class code"), classCode(m_submission->set));
    if (answers.size() < m_classQuestions.size()) {
        m_strip.ask(m_classQuestions[answers.size()],
                    phrase("Practice", "%1 · question %2 of %3")
                        .with(code, answers.size() + 1, m_classQuestions.size()));
        return;
    }
    const qsizetype right = pieces().count(StepBar::Piece::Done);
    m_summedUp = true;
    m_strip.ask(m_classQuestions.last(), code);
    m_strip.sumUp(
        {{Remark::Kind::Caption, code},
         {Remark::Kind::Task,
          phrase("Practice", "Finished! Right answers: %1 of %2.").with(right, answers.size())},
         {Remark::Kind::Hint,
          phrase(
              "Practice",
              "Save your result and hand the file to your teacher. After that you can go on practising, starting with what went wrong.")}});
}

void Practice::offerButtons()
{
    const bool isFree = m_classQuestions.isEmpty();
    const bool forgotten = isFree && m_submission &&
                           m_submission->answers.size() == m_submission->set.count && isUnsaved();
    // What goes is hidden before what comes is shown, so that the window never has to widen.
    for (QWidget* each : {m_codeButton, m_saveButton, static_cast<QWidget*>(m_coverage)}) {
        each->hide();
    }
    m_leave->setEnabled(!isFree);
    m_coverage->setHidden(!isFree);
    (forgotten ? m_saveButton : m_codeButton)->show();
}

void Practice::startRound()
{
    Round::Order order = freshOrder();
    const QStringList answers = m_submission ? m_submission->answers : QStringList();
    for (qsizetype index = 0; index < std::min(answers.size(), m_classQuestions.size()); ++index) {
        const Question& question = m_classQuestions[index];
        if (const auto marking = markAnswer(question, answers[index]); marking && !marking->right) {
            order.returning.emplaceBack(question.recipe).mistake = marking->mistake;
        }
    }
    m_round = Round(order);
    m_classQuestions.clear();
    showQuestion();
}

void Practice::enterCode()
{
    Form form(window(), phrase("Practice", "Class code"));
    const QLineEdit* field = form.addField(phrase("Practice", "The code from your teacher"),
                                           m_submission ? classCode(m_submission->set) : QString());
    if (!form.run([&] { return readClassCode(field->text()); })) {
        return;
    }
    const QuestionSet set = *readClassCode(field->text());
    if (!m_submission || m_submission->set != set) {
        const Answer answer =
            isUnsaved()
                ? ask(this, phrase("Practice", "Save your answers to the previous class code?"),
                      phrase("Files", "If you do not, they are lost."), phrase("Dialog", "Save"),
                      phrase("Dialog", "Do not save"), phrase("Dialog", "Cancel"))
                : Answer::Destroy;
        if (answer == Answer::Cancel || (answer == Answer::Accept && !save())) {
            return;
        }
        m_submission = Submission{set, m_submission ? m_submission->name : QString(),
                                  QUuid::createUuid().toString(QUuid::Id128)};
        m_saved = 0;
        keep();
    }
    if (!set.firstEdition) {
        Course course = set.course;
        if (course.library == Course::Library::Any) {
            course.library = m_preferences.course().library; // The learner's own choice stays.
        }
        m_preferences.setCourse(course);
    }
    emit wanted();
    m_classQuestions = set.questions();
    showQuestion();
}

bool Practice::save()
{
    if (!m_submission) {
        return false;
    }
    Submission& submission = *m_submission;
    const Text title = phrase("Practice", "Save my result");
    Form form(window(), title);
    QLineEdit* field = form.addField(phrase("Practice", "First and last name"), submission.name);
    field->setMaxLength(learnerNameLimit);
    const auto typedName = [field] { return oneLine(field->text(), learnerNameLimit); };
    if (!form.run(
            [&] { return require(!typedName().isEmpty(), phrase("Dialog", "Type a name.")); })) {
        return false;
    }
    submission.name = typedName();
    submission.lessons = LessonProgress::finished(m_preferences.work());
    submission.function = m_preferences.work().progress(writtenFunctionKey);
    keep();
    const QString path = askWhereToSave(this, title, inDocuments(resultFileName(submission)),
                                        phrase("Practice", "Hitbox Lab result"), resultSuffix);
    if (path.isEmpty()) {
        return false;
    }
    if (const auto result = writeAtomically(path, submissionText(submission)); !result) {
        tell(
            this,
            phrase(
                "Practice",
                "The result was not saved. Your answers are still here, so you can save them somewhere else."),
            result.problem());
        return false;
    }
    m_saved = submission.answers.size();
    keep();
    offerButtons();
    emit saved(phrase("Files", "Saved as %1.").with(QFileInfo(path).fileName()));
    return true;
}

void Practice::keep()
{
    if (m_submission) {
        m_preferences.work().answers().keepNow(draftOf(KeptAnswers{*m_submission, m_saved}));
        m_save->setEnabled(!m_submission->answers.isEmpty());
    }
}

} // namespace hitbox
