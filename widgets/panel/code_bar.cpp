#include "widgets/panel/code_bar.h"

#include "widgets/look/controls.h"
#include "widgets/panel/card_board.h"
#include "widgets/panel/code_cards.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QComboBox* newDialectBox(Preferences& preferences)
{
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setObjectName(u"dialect"_s);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Dialect dialect : allDialects) {
        box->addItem(nameOf(dialect).toString());
    }
    whenTranslated(box, [box, &preferences] {
        box->setAccessibleName(phrase("CodeBar", "Programming language").toString());
        for (const Dialect dialect : allDialects) {
            box->setItemText(static_cast<int>(dialect), nameOf(dialect).toString());
        }
        box->setCurrentIndex(static_cast<int>(preferences.dialect()));
    });
    QObject::connect(box, &QComboBox::activated, &preferences, [&preferences](int index) {
        preferences.setDialect(static_cast<Dialect>(index));
    });
    return box;
}

} // namespace

CodeBar::CodeBar(Lab& lab, Preferences& preferences, QAction* unfolded, QWidget* parent)
    : QWidget(parent), m_copy(newAction(this, phrase("CodeBar", "&Copy the function"),
                                        {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, Symbol::Copy))
{
    QComboBox* dialects = newDialectBox(preferences);
    QToolButton* fold = newButton(unfolded, Qt::ToolButtonTextBesideIcon);
    QToolButton* copy = newButton(m_copy);
    auto* board = new CardBoard(lab, [&lab, &preferences](const Theme& theme, int width) {
        return codeCards(lab.explanation().code, preferences.dialect(), lab.spotlight().step, theme,
                         width);
    });
    board->setObjectName(u"code"_s);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(fold);
    buttons->addStretch();
    buttons->addWidget(copy);
    auto* controls = new QVBoxLayout;
    controls->setContentsMargins(8, 5, 8, 5);
    controls->setSpacing(4);
    controls->addLayout(buttons);
    controls->addWidget(dialects);
    controls->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controls);
    layout->addWidget(board, 1);

    const auto follow = [=] {
        for (QWidget* part : std::initializer_list<QWidget*>{dialects, copy, board}) {
            part->setHidden(!unfolded->isChecked());
        }
    };
    follow();
    connect(unfolded, &QAction::toggled, this, follow);
    connect(&preferences, &Preferences::changed, board, &CardBoard::refresh);
    connect(&lab, &Lab::changed, this,
            [this, &lab] { m_copy->setEnabled(!lab.explanation().code.isEmpty()); });
    connect(m_copy, &QAction::triggered, this, [this, &lab, &preferences] {
        QGuiApplication::clipboard()->setText(
            completeSource(lab.explanation().code, preferences.dialect()));
        emit copied();
    });
}

} // namespace hitbox
