#include "widgets/own_game/game_findings.h"

#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

using Weight = GameFinding::Weight;

constexpr int rowsInView = 3;

Text statusOf(Weight weight)
{
    const std::array words{phrase("Game", "✓ works"), phrase("Game", "≈ differs"),
                           phrase("Game", "? cannot tell"), phrase("Game", "? a question"),
                           phrase("Game", "✕ a fault")};
    return words.at(static_cast<std::size_t>(weight));
}

} // namespace

GameFindings::GameFindings(QWidget* parent)
    : QWidget(parent), m_list(new QTreeWidget),
      m_shouldCollide(newAction(this, phrase("Game", "Yes, they should collide"))),
      m_meant(newAction(this, phrase("Game", "I meant it this way"))),
      m_bug(newAction(this, phrase("Game", "See the cure")))
{
    m_list->setObjectName(u"tried"_s);
    m_list->setColumnCount(2);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    Theme::follow(this, [this](const Theme& theme) {
        m_list->setFixedHeight((rowsInView + 1) *
                               (theme.lineHeight(Face::Body) + qRound(theme.px(7))));
        fill();
    });
    newColumn(this)->addWidget(m_list);
    whenTranslated(this, [this] { fill(); });

    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        choose(m_list->indexOfTopLevelItem(item));
        emit chosen();
    });
    connect(m_shouldCollide, &QAction::triggered, this, [this] {
        const GameFinding finding = entry().finding.value_or(GameFinding());
        emit shouldCollide(finding.pair.isEmpty() ? finding.rule : finding.pair);
    });
    connect(m_meant, &QAction::triggered, this,
            [this] { emit meant(entry().pair.value_or(GamePair()).key()); });
    connect(m_bug, &QAction::triggered, this, [this] {
        emit bugAsked(entry().finding.value_or(GameFinding()).bugInPlay.value_or(OnHit::Stop));
    });
    choose(-1);
}

void GameFindings::setReport(const std::optional<Report>& report, const Project& project)
{
    m_report = report;
    m_project = project;
    m_entries.clear();
    const GameReport game = report && report->game ? *report->game : GameReport();
    for (const GameFinding& finding : game.findings) {
        const auto pair = std::ranges::find(game.pairs, finding.pair, &GamePair::key);
        const bool isListed = std::ranges::any_of(m_entries, [&](const Entry& each) {
            return each.pair && each.pair->key() == finding.pair;
        });
        if (!isListed) {
            m_entries.append(
                {pair == game.pairs.end() ? std::nullopt : std::optional(*pair), finding});
        }
    }
    for (const GamePair& pair : game.pairs) {
        if (std::ranges::count(game.findings, pair.key(), &GameFinding::pair) == 0) {
            m_entries.append({pair, std::nullopt});
        }
    }
    m_chosen = -1;
    fill();
    choose(m_entries.isEmpty() ? -1 : 0);
}

void GameFindings::fill()
{
    const QSignalBlocker quiet(m_list);
    const Colours& colours = Theme::current().colours();
    m_list->clear();
    m_list->setHeaderLabels({phrase("Game", "What the lab tried").toString(), QString()});
    m_list->setAccessibleName(m_list->headerItem()->text(0));
    for (const Entry& each : std::as_const(m_entries)) {
        const GameFinding finding = each.finding.value_or(GameFinding{.weight = Weight::Remark});
        const Text title = each.pair
                               ? phrase("Game", "%1 and %2")
                                     .with(each.pair->things.value(0), each.pair->things.value(1))
                               : finding.name;
        auto* item =
            new QTreeWidgetItem(m_list, {title.toString(), statusOf(finding.weight).toString()});
        if (finding.weight == Weight::Remark || finding.weight == Weight::Fault) {
            item->setForeground(1, finding.weight == Weight::Fault ? colours.wrong : colours.right);
        }
    }
    for (const SourceLine& line :
         m_report && m_report->game ? m_report->game->unreached : QList<SourceLine>()) {
        auto* item =
            new QTreeWidgetItem(m_list, {placeWords(line, m_project).toString(),
                                         phrase("Game", "not seen yet: play up to it").toString()});
        item->setFlags(Qt::NoItemFlags);
    }
    m_list->setCurrentItem(m_list->topLevelItem(m_chosen));
}

void GameFindings::choose(int row)
{
    m_chosen = row;
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentItem(m_list->topLevelItem(row));
    const GameFinding finding = entry().finding.value_or(GameFinding{.weight = Weight::Remark});
    m_shouldCollide->setEnabled(finding.weight == Weight::Question);
    m_meant->setEnabled(entry().pair && finding.weight != Weight::Remark &&
                        finding.weight != Weight::Fault);
    m_bug->setEnabled(finding.bugInPlay.has_value());
    emit newsChanged();
}

void GameFindings::followPair(const QStringList& kinds)
{
    const auto found =
        std::ranges::find_if(m_entries, [key = GamePair{kinds}.key()](const Entry& each) {
            return each.pair && each.pair->key() == key;
        });
    if (const auto row = static_cast<int>(found - m_entries.begin());
        found != m_entries.end() && row != m_chosen && entry().pair) {
        choose(row);
    }
}

GameFindings::Entry GameFindings::entry() const
{
    return m_entries.value(m_chosen);
}

GameNews GameFindings::news() const
{
    if (!m_report) {
        return {phrase("Game", "The lab is trying your game…"),
                phrase("Game", "Meanwhile you can play it, pause it, and drag its things.")};
    }
    const Entry chosen = entry();
    if (m_report->finding == Finding::Crashes || m_report->finding == Finding::Unreadable) {
        return {headlineOf(m_report->finding),
                symbols("%1 (%2)", m_report->message,
                        placeWords(m_project.lineAt(m_report->line), m_project)),
                GameNews::Tone::Wrong};
    }
    if (chosen.finding) {
        const Weight weight = chosen.finding->weight;
        const bool namesPlace =
            chosen.finding->place.line > 0 &&
            (!chosen.pair || chosen.pair->place.line != chosen.finding->place.line);
        Text detail = namesPlace ? symbols("%1 (%2)", chosen.finding->reason,
                                           placeWords(chosen.finding->place, m_project))
                                 : chosen.finding->reason;
        if (weight == Weight::Question) {
            detail =
                symbols("%1 %2", detail, phrase("Game", "Should they collide when they touch?"));
        }
        return {chosen.finding->symptom, detail,
                weight == Weight::Fault ? GameNews::Tone::Wrong : GameNews::Tone::Plain};
    }
    if (!m_shortfall.isEmpty()) {
        return {phrase("Game", "The assignment is not finished"), m_shortfall,
                GameNews::Tone::Wrong};
    }
    if (m_report->finding == Finding::Right) {
        return {headlineOf(Finding::Right), m_report->message, GameNews::Tone::Right};
    }
    return chosen.pair ? GameNews{phrase("Game", "This test works"), chosen.pair->message}
                       : GameNews{headlineOf(m_report->finding), m_report->message};
}

GameEvidence GameFindings::evidence() const
{
    const Entry chosen = entry();
    return chosen.finding ? chosen.finding->evidence : chosen.pair.value_or(GamePair()).evidence;
}

} // namespace hitbox
