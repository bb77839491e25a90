#include "widgets/check/code_pane.h"

#include "core/checking/exercises.h"
#include "widgets/check/code_editor.h"
#include "widgets/explore/dialogs.h"
#include "widgets/look/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {

CodePane::CodePane(Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_editor(new CodeEditor),
      m_dialect(new QComboBox),
      m_check(newAction(this, phrase("Check", "&Check"), {Qt::Key_F5}, Symbol::Play)),
      m_open(newAction(this, phrase("Check", "&Open code…")))
{
    m_dialect->addItems({u"JavaScript"_s, u"Python"_s}); // In the order of Dialect.
    m_dialect->setFocusPolicy(Qt::TabFocus);
    QMenu* examples = newMenu(this, phrase("Check", "Faulty examples"));
    for (const Exercise& exercise : exercises()) {
        connect(newAction(examples, exercise.title), &QAction::triggered, this,
                [this, &exercise] { loadExercise(exercise); });
    }
    QAction* repair =
        newAction(this, phrase("Check", "Tabs and spaces are mixed. Use spaces only"));
    QToolButton* repairButton = newButton(repair, Qt::ToolButtonTextOnly);
    repairButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 6);
    bar->setSpacing(4);
    bar->addWidget(newButton(m_check, Qt::ToolButtonTextBesideIcon));
    bar->addWidget(m_dialect);
    bar->addStretch();
    bar->addWidget(newMenuButton(examples));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(newDivider(Qt::Horizontal));
    layout->addWidget(m_editor, 1);
    layout->addWidget(repairButton);
    repairButton->hide();

    whenTranslated(this, [this] {
        m_editor->setPlaceholderText(phrase("Check", "Paste or type your code here.").toString());
        m_editor->setAccessibleName(phrase("Reading", "Your code").toString());
        m_dialect->setAccessibleName(phrase("CodeBar", "Programming language").toString());
    });
    connect(m_open, &QAction::triggered, this, &CodePane::askForFile);
    connect(repair, &QAction::triggered, this,
            [this] { setSource({withSpacesForTabs(source().text), source().dialect}); });
    connect(m_editor, &CodeEditor::mixedIndentationChanged, repairButton, &QWidget::setVisible);
    connect(m_dialect, &QComboBox::currentIndexChanged, this,
            [this] { m_editor->setDialect(source().dialect); });
    connect(m_dialect, &QComboBox::activated, this, [this] { m_dialectPicked = true; });
    connect(
        m_editor->document(), &QTextDocument::contentsChange, this,
        [this](int /*position*/, int removed, int added) {
            followEdit(added > 30 && added != removed);
        },
        Qt::QueuedConnection);
    m_saveDelay.setSingleShot(true);
    m_saveDelay.setInterval(std::chrono::seconds(1));
    connect(&m_saveDelay, &QTimer::timeout, this,
            [this] { m_preferences.setLearnersCode(source().text); });

    m_editor->setDialect(Dialect::JavaScript);
    m_dialect->setCurrentIndex(preferences.dialect() == Dialect::Python ? 1 : 0);
    m_editor->setPlainText(preferences.learnersCode());
}

CodePane::~CodePane()
{
    m_preferences.setLearnersCode(source().text);
}

SourceFile CodePane::source() const
{
    return {m_editor->toPlainText(), static_cast<Dialect>(m_dialect->currentIndex())};
}

void CodePane::followEdit(bool pasted)
{
    const SourceFile now = source();
    if (pasted) {
        m_dialect->setCurrentIndex(static_cast<int>(guessDialect(now.text)));
    } else if (!m_dialectPicked) {
        m_dialect->setCurrentIndex(
            static_cast<int>(declaredDialect(now.text).value_or(now.dialect)));
    }
    m_saveDelay.start();
}

void CodePane::askForFile()
{
    const QString path = QFileDialog::getOpenFileName(this, m_open->iconText(), {},
                                                      u"Python, JavaScript (*.py *.js)"_s);
    if (path.isEmpty()) {
        return;
    }
    if (const auto file = readSourceFile(path)) {
        setSource(*file);
    } else {
        emit refused(file.problem());
    }
}

/// It is left unchecked, so that the learner can look for the mistake first.
void CodePane::loadExercise(const Exercise& exercise)
{
    const SourceFile now = source();
    const bool own = !now.text.trimmed().isEmpty() &&
                     std::ranges::none_of(exercises(), [&](const Exercise& each) {
                         return each.source(now.dialect) == now.text;
                     });
    if (own && ask(this, phrase("Check", "Replace your code with this example?"),
                   phrase("Check", "Ctrl + Z in the editor brings your code back."),
                   phrase("Check", "Replace"), {}, phrase("Dialog", "Cancel")) != Answer::Accept) {
        return;
    }
    m_editor->replaceText(exercise.source(now.dialect));
    m_editor->setFocus();
    emit replaced();
}

void CodePane::setSource(const SourceFile& source)
{
    m_editor->replaceText(source.text);
    m_dialect->setCurrentIndex(static_cast<int>(source.dialect));
    m_editor->setFocus();
    m_check->trigger();
}

} // namespace hitbox
