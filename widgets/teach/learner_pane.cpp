#include "widgets/teach/learner_pane.h"

#include "core/learning/class_code.h"
#include "widgets/editor/code_editor.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/teach/class_document.h"
#include "widgets/teach/evidence_view.h"
#include "widgets/workbench/form.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QString remarksOn(const MarkedLearner& marked)
{
    QStringList lines = marked.learner.remarks;
    if (marked.learner.hasNewVersion) {
        lines.prepend(phrase("Marking", "A new version came in after you marked this.").toString());
    }
    for (const MarkedSubmission& result : marked.learner.results) {
        lines.append(phrase("Marking", "Questions right: %1 of %2")
                         .with(result.score(), result.submission.set.count)
                         .toString() +
                     u'.');
        QStringList missed;
        for (qsizetype index = 0; index < result.markings.size(); ++index) {
            missed += result.markings[index].right ? QStringList()
                                                   : QStringList{QString::number(index + 1)};
        }
        if (!missed.isEmpty()) {
            lines.append(phrase("Marking", "Wrong in %1: %2.")
                             .with(classCode(result.submission.set), missed.join(u", "_s))
                             .toString());
        }
        if (!result.submission.lessons.isEmpty()) {
            lines.append(symbols("%1: %2.", phrase("Results", "Lessons finished"),
                                 result.submission.lessons.join(u", "_s))
                             .toString());
        }
    }
    return oneLine(lines.join(u' '), 500);
}

} // namespace

LearnerPane::LearnerPane(ClassDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_title(newLabelIn(Face::Headline)),
      m_remarks(newLabelIn(Face::Small)), m_programs(new QComboBox),
      m_evidence(new EvidenceView(EvidenceView::Size::Desk)), m_comment(new QPlainTextEdit),
      m_mark(new QLineEdit),
      m_play(newAction(this, phrase("Marking", "&Play this game"), {Qt::Key_F5})),
      m_function(newAction(this, phrase("Marking", "Open the function"))),
      m_share(new QAction(this)),
      m_rename(newAction(this, phrase("Marking", "&Rename, or join two rows…"), {Qt::Key_F2})),
      m_remove(newAction(this, phrase("Marking", "Remove this row"))),
      m_next(newAction(this, phrase("Lesson", "&Next"),
                       {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}))
{
    m_title->setObjectName(u"learner"_s);
    m_title->setMinimumWidth(1);
    m_remarks->setMinimumWidth(1);
    m_programs->setObjectName(u"program"_s);
    m_programs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_comment->setObjectName(u"comment"_s);
    m_comment->setTabChangesFocus(true);
    m_comment->setAcceptDrops(false);
    m_mark->setMaxLength(8);
    m_mark->setAlignment(Qt::AlignCenter);
    Theme::follow(this, [this](const Theme& theme) {
        m_comment->setFixedHeight(qRound(theme.px(74)));
        m_mark->setFixedWidth(qRound(theme.px(58)));
    });

    auto* content = new QWidget;
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(newOfferedButton(m_play, content));
    auto* column = new QVBoxLayout(onSurface(content));
    setPadding(column, {12, 8, 12, 0}, 4);
    column->addLayout(heading);
    column->addWidget(m_programs);
    column->addWidget(m_evidence, 1);
    column->addWidget(m_remarks);
    column->addWidget(newOfferedButton(m_function, content), 0, Qt::AlignLeft);

    auto* foot = new QWidget;
    QLabel* markLabel = newLabel(phrase("Marking", "Mark"));
    markLabel->setWordWrap(false);
    markLabel->setBuddy(m_mark);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(markLabel);
    buttons->addWidget(m_mark);
    buttons->addWidget(newOfferedButton(m_share, foot));
    buttons->addStretch();
    buttons->addWidget(newPrimaryButton(m_next, foot));
    auto* lines = new QVBoxLayout(onSurface(foot));
    setPadding(lines, {12, 6, 12, 8}, 6);
    lines->addWidget(m_comment);
    lines->addLayout(buttons);
    QScrollArea* scroll = newScrollArea(content);
    scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    stackIn(this, {scroll, foot}, scroll);

    connectActions();
    connect(&document, &ClassDocument::changed, this, &LearnerPane::refresh);
    connect(&document, &ClassDocument::checked, this, &LearnerPane::refresh);
    whenTranslated(this, [this] {
        m_comment->setAccessibleName(phrase("Marking", "Comment").toString());
        m_comment->setPlaceholderText(
            phrase("Marking", "Your comment, for their feedback sheet").toString());
        m_mark->setAccessibleName(phrase("Marking", "Mark").toString());
        m_programs->setAccessibleName(phrase("Marking", "The program to mark").toString());
        refresh();
    });
    Theme::follow(this, [this](const Theme& /*theme*/) { refresh(); });
}

void LearnerPane::connectActions()
{
    connect(m_comment, &QPlainTextEdit::textChanged, this, [this] {
        const QString typed = m_comment->toPlainText();
        if (typed.size() > commentLimit) {
            m_comment->undo();
            emit refused(
                phrase("Lesson", "The text is longer than %1 characters.").with(commentLimit));
        } else {
            m_document.editLearner(
                m_name, [&](Learner& learner) { learner.comment = typed; }, u"comment"_s);
        }
    });
    connect(m_mark, &QLineEdit::editingFinished, this, &LearnerPane::takeTypedMark);
    connect(m_mark, &QLineEdit::returnPressed, m_next, &QAction::trigger);
    connect(m_programs, &QComboBox::textActivated, this,
            [this](const QString& program) { m_document.pickProgram(m_name, program); });
    connect(m_play, &QAction::triggered, this, [this] {
        emit playAsked(m_document.book().learners.value(m_document.book().indexOf(m_name)).work);
    });
    connect(m_function, &QAction::triggered, this, &LearnerPane::openFunction);
    connect(m_share, &QAction::triggered, this, &LearnerPane::shareComment);
    connect(m_rename, &QAction::triggered, this, &LearnerPane::rename);
    connect(m_remove, &QAction::triggered, this, [this] {
        MarkBook book = m_document.book();
        book.learners.removeIf([this](const Learner& each) { return each.name == m_name; });
        m_document.edit(book);
    });
    connect(m_next, &QAction::triggered, this, [this] {
        const qsizetype row = m_document.book().indexOf(m_name);
        if (row < 0 || !takeTypedMark()) {
            return;
        }
        if (const MarkedLearner marked = m_document.marked(row);
            marked.mark() != marked.learner.mark || marked.learner.hasNewVersion) {
            m_document.editLearner(m_name, [mark = marked.mark()](Learner& learner) {
                learner.mark = mark;
                learner.hasNewVersion = false;
            });
        }
        emit nextAsked();
    });
}

void LearnerPane::showLearner(const QString& name, const QString& criterion)
{
    if (name != m_name) {
        m_mark->setModified(false); // It was taken, or refused, when the field lost the focus.
        const QSignalBlocker notTyped(m_comment);
        m_comment->clear(); // Also of what could be undone in it.
    }
    m_name = name;
    m_criterion = criterion;
    refresh();
}

void LearnerPane::startMark(const QString& digit)
{
    m_mark->setFocus();
    m_mark->selectAll();
    m_mark->insert(digit);
    m_mark->setModified(true);
}

CheckedWork::Cell LearnerPane::shownCell(const MarkedLearner& marked, QString& criterion) const
{
    const auto faults = marked.faults();
    const auto chosen = std::ranges::find_if(
        faults, [this](const auto& fault) { return fault.first.id == m_criterion; });
    if (!faults.isEmpty()) {
        const auto& [column, cell] = chosen == faults.end() ? faults.first() : *chosen;
        criterion = column.id;
        return cell;
    }
    if (marked.work) {
        return marked.work->cells.value(CheckedWork::firstFault, {.symptom = marked.work->headline,
                                                                  .reason = marked.work->message});
    }
    if (m_document.codeOf(marked.learner.work)) {
        return {.symptom = phrase("Marking", "The lab is checking this game…").toString()};
    }
    return {.symptom = marked.learner.work.isEmpty() ? QString()
                                                     : phrase("Check", "Not checked").toString()};
}

void LearnerPane::refresh()
{
    const MarkBook& book = m_document.book();
    const Learner learner = book.learners.value(book.indexOf(m_name));
    const MarkedLearner marked(book, learner, m_document.works());
    QString criterion;
    const CheckedWork::Cell cell = shownCell(marked, criterion);
    m_title->setText(oneLine(learner.name, 60));
    m_evidence->setEvidence(marked.work ? marked.work->pictureFor(criterion) : QImage(), cell);
    m_remarks->setText(remarksOn(marked));
    m_remarks->setHidden(m_remarks->text().isEmpty());
    if (m_programs->property("programs") != learner.programs) {
        m_programs->setProperty("programs", learner.programs);
        m_programs->clear();
        m_programs->addItems(learner.programs);
    }
    m_programs->setVisible(learner.programs.size() > 1);
    m_programs->setEnabled(m_document.codeOf(learner.work));
    if (const QSignalBlocker notTyped(m_comment); m_comment->toPlainText() != learner.comment) {
        m_comment->setPlainText(learner.comment);
    }
    if (!m_mark->isModified()) {
        m_mark->setText(learner.mark ? verbatim(*learner.mark).toString() : QString());
    }
    const std::optional<Decimal> proposal = marked.proposedMark();
    m_mark->setPlaceholderText(proposal ? verbatim(*proposal).toString() : QString());

    m_sharing.clear();
    for (const SharedFault& shared :
         criterion.isEmpty() ? QList<SharedFault>() : sharedFaults(book, m_document.works())) {
        m_sharing += shared.fault == cell.fault ? shared.learners : QStringList();
    }
    m_share->setText(phrase("Marking", "Comment for all %1").with(m_sharing.size()).toString());
    m_share->setToolTip(Qt::convertFromPlainText(
        phrase("Marking", "Adds this comment for everyone who has this fault: %1")
            .with(oneLine(m_sharing.join(u", "_s), 300))
            .toString(),
        Qt::WhiteSpaceNormal));
    m_share->setVisible(m_sharing.size() > 1);
    m_share->setEnabled(m_sharing.size() > 1);
    m_play->setEnabled(marked.work && marked.work->isGame);
    m_function->setEnabled(!learner.function().isEmpty());
    for (QAction* action : {m_rename, m_remove}) {
        action->setEnabled(!learner.name.isEmpty());
    }
    for (QWidget* field : std::initializer_list<QWidget*>{m_comment, m_mark}) {
        field->setEnabled(!learner.name.isEmpty());
    }
}

bool LearnerPane::takeTypedMark()
{
    if (!m_mark->isModified()) {
        return true;
    }
    const Range scale = m_document.book().scale;
    std::optional<Decimal> mark;
    if (!m_mark->text().trimmed().isEmpty()) {
        const auto typed = readDecimal(m_mark->text());
        if (!typed || typed->toDouble() < static_cast<double>(scale.least) ||
            typed->toDouble() > static_cast<double>(scale.most)) {
            emit refused(
                phrase("Marking",
                       "%1: a mark is a number from %2 to %3. You set that scale under Prepare.")
                    .with(m_name, scale.least, scale.most));
            return false;
        }
        mark = *typed;
    }
    m_mark->setModified(false);
    m_document.editLearner(m_name, [mark](Learner& learner) { learner.mark = mark; });
    return true;
}

void LearnerPane::shareComment()
{
    const QString comment = m_comment->toPlainText().trimmed();
    if (comment.isEmpty()) {
        emit refused(phrase("Marking", "Write the comment first."));
        m_comment->setFocus();
        return;
    }
    MarkBook book = m_document.book();
    for (Learner& learner : book.learners) {
        // What the teacher wrote for them before stays.
        if (m_sharing.contains(learner.name) && !learner.comment.contains(comment)) {
            learner.comment = comment.contains(learner.comment.trimmed())
                                  ? comment
                                  : learner.comment + u'\n' + comment;
        }
    }
    m_document.edit(book);
    emit succeeded(phrase("Marking", "All %1 learners with this fault have the comment now.")
                       .with(m_sharing.size()));
}

void LearnerPane::rename()
{
    Form form(this, phrase("Marking", "Rename, or give the name of the row to join"));
    const QLineEdit* field = form.addField(phrase("Dialog", "Name"), m_name);
    const auto typed = [field] { return oneLine(field->text(), 100); };
    if (form.run([&] { return withLearnerRenamed(m_document.book(), m_name, typed()); })) {
        m_document.edit(*withLearnerRenamed(m_document.book(), m_name, typed()));
        emit renamed(typed());
    }
}

void LearnerPane::openFunction()
{
    const QString function =
        m_document.book().learners.value(m_document.book().indexOf(m_name)).function();
    if (function.isEmpty()) {
        return;
    }
    const HandIn whole = handInOfFunction(function);
    const CheckedWork work = m_document.works().value(workIdOf(whole));
    QDialog dialog(this);
    dialog.setWindowTitle(phrase("Results", "Function").toString());
    auto* code = new CodeEditor;
    code->setReadOnly(true);
    code->setDialect(whole.project()->dialect());
    code->setPlainText(whole.project()->joined());
    code->markLine(work.cells.value(CheckedWork::firstFault).line);
    code->setAccessibleName(dialog.windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(newHeading(verbatim(work.headline)));
    layout->addWidget(newLabel(verbatim(work.message)));
    layout->addWidget(code, 1);
    layout->addWidget(buttons);
    resizeDialog(dialog, {860, 440});
    dialog.exec();
}

} // namespace hitbox
