#include "widgets/check/tutor_offers.h"

#include "core/checking/exercises.h"
#include "widgets/check/trial.h"
#include "widgets/editor/code_editor.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>

namespace hitbox {

TutorOffers::TutorOffers(Trial& trial, QWidget* owner)
    : QObject(owner), m_trial(trial), m_owner(owner),
      m_hint(newAction(owner, phrase("Check", "&Hint"), {Qt::Key_F6})),
      m_apply(newAction(owner, phrase("Tutor", "Make this change"))),
      m_freshStart(newAction(owner, phrase("Tutor", "Start afresh…"))),
      m_solution(newAction(owner, phrase("Check", "&Solution…")))
{
    connect(&trial, &Trial::reported, this, [this] {
        m_hintCount = 0;
        refresh();
    });
    connect(&trial, &Trial::tutored, this, &TutorOffers::refresh);
    connect(&trial, &Trial::staleChanged, this, &TutorOffers::refresh);
    connect(m_hint, &QAction::triggered, this, [this] {
        ++m_hintCount;
        refresh();
        emit hinted();
    });
    connect(m_apply, &QAction::triggered, this, [this] {
        const Repair repair = m_trial.tutoring().value_or(Tutoring()).repair.value_or(Repair());
        emit changeWanted(m_trial.project().edited(repair.edits()).value_or(m_trial.project()));
    });
    connect(m_freshStart, &QAction::triggered, this, &TutorOffers::offerFreshStart);
    connect(m_solution, &QAction::triggered, this, &TutorOffers::showSolution);
    refresh();
}

void TutorOffers::refresh()
{
    const Tutoring tutoring = m_trial.tutoring().value_or(Tutoring());
    const qsizetype hints = m_trial.isChecking() || m_trial.isStale() ? 0 : m_trial.hints().size();
    const bool allAreGiven = hints > 0 && m_hintCount >= hints;
    m_hint->setEnabled(m_hintCount < hints);
    m_apply->setEnabled(allAreGiven && tutoring.repair &&
                        m_trial.project().edited(tutoring.repair->edits()));
    m_freshStart->setEnabled(allAreGiven && tutoring.freshStart);
    m_solution->setEnabled(allAreGiven && !tutoring.repair && !tutoring.freshStart &&
                           m_trial.pairKind() != PairKind::Points);
}

void TutorOffers::offerFreshStart()
{
    const Repair fresh = m_trial.tutoring().value_or(Tutoring()).freshStart.value_or(Repair());
    const std::optional<Project> changed = m_trial.project().edited(fresh.edits());
    const int first = m_trial.report().value_or(Report()).reading.value_or(Reading()).routine.line;
    const Repair::Change change = fresh.changes.value(0);
    const qsizetype last =
        change.line + change.edit.text.count(u'\n') + (m_trial.outline().isPython() ? 0 : 1);
    if (showCode(*m_freshStart, fresh.source.section(u'\n', first - 1, last - 1),
                 changed ? phrase("Tutor", "Use this") : Text()) &&
        changed) {
        emit changeWanted(*changed);
    }
}

void TutorOffers::showSolution()
{
    const PairKind kind = m_trial.pairKind();
    showCode(
        *m_solution,
        completeSource(solutionFor(kind, startingScene(kind).rule), m_trial.project().dialect()),
        {});
}

bool TutorOffers::showCode(const QAction& action, const QString& source, const Text& takeIt)
{
    QDialog dialog(m_owner);
    dialog.setWindowTitle(action.iconText().remove(u'…'));
    auto* code = new CodeEditor;
    code->setReadOnly(true);
    code->setDialect(m_trial.project().dialect());
    code->setPlainText(source);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    if (!takeIt.isEmpty()) {
        buttons->addButton(takeIt.toString(), QDialogButtonBox::AcceptRole);
    }
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(code);
    layout->addWidget(buttons);
    resizeDialog(dialog, {800, 340});
    return dialog.exec() == QDialog::Accepted;
}

} // namespace hitbox
