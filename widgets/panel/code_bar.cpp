#include "widgets/panel/code_bar.h"

#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/panel/card_board.h"
#include "widgets/panel/code_cards.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QPainter>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
QComboBox* newDialectBox(Preferences& preferences)
{
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setObjectName(u"dialect"_s);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Dialect dialect : allDialects) {
        box->addItem(nameOf(dialect).toString());
    }
    const auto follow = [box, &preferences] {
        box->setAccessibleName(phrase("CodeBar", "Programming language").toString());
        for (const Dialect dialect : allDialects) {
            box->setItemText(static_cast<int>(dialect), nameOf(dialect).toString());
        }
        box->setCurrentIndex(static_cast<int>(preferences.dialect()));
    };
    whenTranslated(box, follow);
    QObject::connect(&preferences, &Preferences::changed, box, follow);
    QObject::connect(box, &QComboBox::activated, &preferences, [&preferences](int index) {
        preferences.setDialect(static_cast<Dialect>(index));
    });
    return box;
}

CodeBar::CodeBar(Lab& lab, Preferences& preferences, QAction* unfolded, QWidget* parent)
    : QWidget(parent), m_copy(newAction(this, phrase("CodeBar", "&Copy the function"),
                                        {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, Symbol::Copy))
{
    QComboBox* dialects = newDialectBox(preferences);
    QToolButton* copy = newButton(m_copy);
    auto* board = new CardBoard(lab, [&lab, &preferences](const Theme& theme, int width) {
        return codeCards(lab.explanation().code, preferences.dialect(), lab.spotlight().step, theme,
                         width);
    });
    board->setObjectName(u"code"_s);

    board->setBackgroundRole(QPalette::Window);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(quiet(dialects));
    buttons->addStretch();
    buttons->addWidget(copy);
    auto* layout = new QVBoxLayout(this);
    setPadding(layout, {4, 3, 4, 4}, 2);
    layout->addLayout(buttons);
    layout->addWidget(board);

    if (unfolded) {
        QToolButton* fold = newButton(unfolded, Qt::ToolButtonTextBesideIcon);
        buttons->addWidget(quiet(fold));
        const auto follow = [=] {
            fold->setToolButtonStyle(unfolded->isChecked() ? Qt::ToolButtonIconOnly
                                                           : Qt::ToolButtonTextBesideIcon);
            for (QWidget* part : std::initializer_list<QWidget*>{dialects, copy, board}) {
                part->setHidden(!unfolded->isChecked());
            }
        };
        follow();
        connect(unfolded, &QAction::toggled, this, follow);
    }
    connect(&preferences, &Preferences::changed, board, &CardBoard::refresh);
    connect(&lab, &Lab::changed, this,
            [this, &lab] { m_copy->setEnabled(!lab.explanation().code.isEmpty()); });
    connect(m_copy, &QAction::triggered, this, [this, &lab, &preferences] {
        QGuiApplication::clipboard()->setText(
            completeSource(lab.explanation().code, preferences.dialect()));
        emit copied(phrase("CodeBar", "The function is copied. Paste it into your program."));
    });
}

void CodeBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    const Colours& colours = theme.colours();
    Drawing block;
    block.add(item::Box{rect(),
                        colours.window,
                        {colours.window == colours.surface ? colours.line : QColor()},
                        theme.px(8)});
    QPainter painter(this);
    block.paint(painter);
}

} // namespace hitbox
