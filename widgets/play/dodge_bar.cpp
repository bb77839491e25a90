#include "widgets/play/dodge_bar.h"

#include "widgets/look/controls.h"
#include "widgets/look/drawing_widget.h"
#include "widgets/look/layouts.h"
#include "widgets/motion/game.h"
#include "widgets/panel/number_field.h"

#include <QGridLayout>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr Range seedRange{1, 99'999};

Decimal secondsOf(int frames)
{
    return {Coord{frames} * 10 / framesPerSecond, 1};
}

} // namespace

DodgeBar::DodgeBar(const Game& game, QWidget* parent)
    : QWidget(parent), m_game(game), m_time(new DrawingWidget)
{
    struct Setting {
        Text name;
        Coord DodgeSettings::* value;
        Range range;
    };
    auto* grid = new QGridLayout(this);
    setPadding(grid, {12, 4, 8, 2}, 4);
    int cell = 0;
    for (const Setting& setting :
         {Setting{phrase("Play", "balls"), &DodgeSettings::balls, {1, 1000}},
          Setting{phrase("Play", "speed"), &DodgeSettings::speed, {1, 30}},
          Setting{phrase("Play", "size"), &DodgeSettings::size, {3, 45}},
          Setting{phrase("Play", "game no."), &DodgeSettings::seed, seedRange}}) {
        auto* label = new QLabel;
        auto* field = new NumberField;
        field->setRange(setting.range);
        field->setValue(m_settings.*setting.value);
        whenTranslated(label, [label, field, name = setting.name] {
            label->setText(name.toString());
            field->setAccessibleName(label->text());
        });
        grid->addWidget(label, cell / 2, cell % 2 * 2, Qt::AlignRight);
        grid->addWidget(field, cell / 2, cell % 2 * 2 + 1);
        ++cell;
        connect(field, &NumberField::entered, this,
                [this, field, member = setting.value](Coord value) {
                    m_settings.*member = value;
                    m_bestFrames = member == &DodgeSettings::seed ? m_bestFrames : 0;
                    field->setValue(value);
                    emit settingsChanged();
                });
        connect(field, &NumberField::refused, this, &DodgeBar::refused);
        connect(field, &NumberField::settled, this, &DodgeBar::settled);
        m_seed = field; // The last.
    }
    m_time->setObjectName(u"time"_s);
    m_time->setBackgroundRole(QPalette::Window);
    grid->addWidget(m_time, 0, 4, 2, 1);
    grid->setColumnStretch(4, 1);

    connect(&game, &Lab::changed, this, &DodgeBar::showTime);
    for (const auto type : {QEvent::Resize, QEvent::LanguageChange, QEvent::PaletteChange}) {
        keepUpToDate(m_time, type, [this] { showTime(); });
    }
}

void DodgeBar::nextSeed()
{
    m_settings.seed = m_settings.seed % seedRange.most + 1;
    m_seed->setValue(m_settings.seed);
    emit settingsChanged();
}

void DodgeBar::showTime()
{
    const int frames = m_game.run().frame();
    if (m_game.isDodge() && m_game.isOver()) {
        m_bestFrames = std::max(m_bestFrames, frames);
    }
    const Theme& theme = Theme::current();
    Drawing drawing;
    const QPointF at(m_time->width() - theme.unit(), 0.58 * m_time->height());
    drawing.addWords(at,
                     theme.typeset(symbols("%1 s", secondsOf(frames)).toString(), Face::Headline),
                     theme.colours().ink, Qt::AlignRight | Qt::AlignBottom);
    const Text note = m_bestFrames > 0 ? phrase("Play", "best: %1 s").with(secondsOf(m_bestFrames))
                                       : phrase("Play", "time survived");
    drawing.addWords(at, theme.typeset(note.toString(), Face::Body), theme.colours().muted,
                     Qt::AlignRight);
    m_time->setDrawing(std::move(drawing));
}

} // namespace hitbox
