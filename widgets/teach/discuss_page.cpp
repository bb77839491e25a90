#include "widgets/teach/discuss_page.h"

#include "core/learning/class_code.h"
#include "widgets/canvas/canvas.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/panel/panel.h"
#include "widgets/panel/shape_fields.h"
#include "widgets/stage/question_strip.h"
#include "widgets/stage/stage.h"
#include "widgets/teach/class_document.h"
#include "widgets/teach/evidence_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QSplitter>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>
#include <QtMath>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

enum DiscussView : std::uint8_t { NothingYet, QuestionView, FaultView };
enum ShareRole : std::uint16_t { ShareOfClass = Qt::UserRole, CountInWords, IsRightAnswer };
constexpr qsizetype mostAnswersListed = 5;

/// A title over a bar for its share of the class.
class ShareDelegate : public QStyledItemDelegate {
public:
    explicit ShareDelegate(QTreeWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Colours& colours = Theme::current().colours();
        painter->save();
        painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected)
                                           ? colours.lit
                                           : colours.surface);
        painter->translate(option.rect.topLeft());
        rowOf(index).first.paint(*painter);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        return {0, rowOf(index).second};
    }

private:
    std::pair<Drawing, int> rowOf(const QModelIndex& index) const
    {
        const Theme& theme = Theme::current();
        const Colours& colours = theme.colours();
        const bool isAnswer = index.parent().isValid();
        const double left = theme.px(isAnswer ? 28 : 12);
        const double right = m_list->viewport()->width() - theme.px(10);
        Drawing drawing;
        const QRectF title = drawing.addWords({left, theme.px(isAnswer ? 0 : 6)},
                                              theme.typeset(index.data().toString(),
                                                            isAnswer ? Face::Body : Face::Strong,
                                                            qFloor(right - left)),
                                              colours.ink);
        const QRectF count =
            drawing.addWords({right, title.bottom()},
                             theme.typeset(index.data(CountInWords).toString(), Face::Small),
                             colours.ink, Qt::AlignRight);
        QRectF bar(left, count.center().y() - theme.px(4),
                   right - left - std::max(theme.px(70), count.width() + theme.px(8)), theme.px(8));
        drawing.add(item::Box{bar, colours.grid, {}, bar.height() / 2});
        bar.setWidth(bar.width() * index.data(ShareOfClass).toDouble());
        drawing.add(item::Box{bar,
                              index.data(IsRightAnswer).toBool() ? colours.right : colours.wrong,
                              {},
                              bar.height() / 2});
        return {drawing, qCeil(count.bottom() + theme.px(3))};
    }

    QTreeWidget* m_list;
};

} // namespace

DiscussPage::DiscussPage(ClassDocument& document, Stage& stage, Canvas& canvas, QWidget* parent)
    : QWidget(parent), m_document(document), m_list(new QTreeWidget), m_views(new QStackedWidget),
      m_strip(new QuestionStrip(stage, {})),
      m_evidence(new EvidenceView(EvidenceView::Size::Board)),
      m_play(newAction(this, phrase("Marking", "Open it as a paused game")))
{
    m_list->setObjectName(u"discuss"_s);
    m_list->setItemDelegate(new ShareDelegate(m_list));
    m_list->setHeaderHidden(true);
    m_list->setIndentation(0);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keepUpToDate(m_list->viewport(), QEvent::Resize, [this] { m_list->doItemsLayout(); });

    QLabel* nothing = newLabel(phrase(
        "Marking",
        "Add the hand-ins under Mark. The commonest faults and the answers to each question then appear here, with no names, ready for the projector."));
    nothing->setAlignment(Qt::AlignCenter);
    nothing->setMargin(40);
    auto* fault = new QWidget;
    auto* column = new QVBoxLayout(onSurface(fault));
    column->addWidget(m_evidence, 1);
    column->addWidget(newPrimaryButton(m_play, fault), 0, Qt::AlignLeft);
    auto* panel = new Panel(stage, Panel::Topics::Hidden);
    auto* question = new QSplitter;
    question->setChildrenCollapsible(false);
    question->addWidget(
        newStack({m_strip, newDivider(Qt::Horizontal), &canvas, new ShapeFields(stage)}, &canvas));
    question->addWidget(panel);
    question->setSizes({6000, 4000});
    m_views->addWidget(onSurface(nothing));
    m_views->addWidget(question);
    m_views->addWidget(fault);
    auto* layout = new QHBoxLayout(this);
    setPadding(layout, {}, 0);
    layout->addWidget(m_list);
    layout->addWidget(newDivider(Qt::Vertical));
    layout->addWidget(m_views, 1);
    // On a small projector the working makes way for the picture.
    const auto fit = [this, panel] {
        const Theme& theme = Theme::current();
        m_list->setFixedWidth(qRound(theme.px(230)));
        panel->setMinimumWidth(qRound(theme.px(290)));
        panel->setVisible(window()->width() >= theme.px(960));
    };
    keepUpToDate(this, QEvent::Resize, fit);
    keepUpToDate(this, QEvent::FontChange, fit);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &DiscussPage::showItem);
    connect(m_play, &QAction::triggered, this, [this] { emit playAsked(m_shownWork); });
    connect(&document, &ClassDocument::changed, this, &DiscussPage::fill);
    connect(&document, &ClassDocument::checked, this, [this] {
        if (m_document.waiting() == 0) {
            fill();
        }
    });
    keepUpToDate(this, QEvent::Show, [this] { fill(); });
    whenTranslated(this, [this] { fill(); });
}

QWidget* DiscussPage::firstInput() const
{
    return m_list;
}

QList<DiscussPage::Item> DiscussPage::faultItems() const
{
    const MarkBook& book = m_document.book();
    const auto games = std::ranges::count_if(
        book.learners, [](const Learner& each) { return !each.programs.isEmpty(); });
    QList<Item> items;
    for (const SharedFault& shared : sharedFaults(book, m_document.works())) {
        const MarkedLearner example = m_document.marked(book.indexOf(shared.learners.first()));
        const auto faults = example.faults();
        const auto fault = std::ranges::find_if(
            faults, [&](const auto& each) { return each.second.fault == shared.fault; });
        items.append({.title = verbatim(shared.fault),
                      .count = shared.learners.size(),
                      .of = games,
                      .work = example.learner.work,
                      .criterion = fault->first.id});
    }
    return items;
}

DiscussPage::Item DiscussPage::questionItem(const ClassResults& results, int index, bool withCode)
{
    const Question& question = results.questions[index];
    const Text title = phrase("Marking", "Question %1 went wrong").with(index + 1);
    Item item{.title = withCode ? symbols("%1: %2", classCode(results.set), title) : title,
              .question = question};
    for (const MarkedSubmission& learner : results.learners) {
        if (index >= learner.markings.size()) {
            continue;
        }
        const bool isRight = learner.markings[index].right;
        const QString& answer = learner.submission.answers[index];
        auto same = std::ranges::find_if(item.answers, [&](const Item& each) {
            return isRight ? each.isRight : each.answer == answer;
        });
        if (same == item.answers.end()) {
            const Text words = spokenAnswer(question, answer);
            same = item.answers.insert(
                same, {.title = isRight ? phrase("Marking", "%1 (right)").with(words) : words,
                       .isRight = isRight,
                       .question = question,
                       .answer = answer});
        }
        ++same->count;
        ++item.of;
        item.count += isRight ? 0 : 1;
    }
    std::ranges::stable_sort(item.answers, std::greater(), &Item::count);
    item.answers = item.answers.mid(0, mostAnswersListed);
    for (Item& answer : item.answers) {
        answer.of = item.of;
    }
    return item;
}

void DiscussPage::fill()
{
    if (!isVisible()) {
        return;
    }
    m_items = faultItems();
    const QList<ClassResults> sets = m_document.book().results();
    for (const ClassResults& results : sets) {
        for (int index = 0; index < results.set.count; ++index) {
            m_items.append(questionItem(results, index, sets.size() > 1));
        }
    }
    m_items.removeIf([](const Item& item) { return item.of == 0; });
    std::ranges::stable_sort(m_items, std::greater(), &Item::count);

    const auto describe = [](QTreeWidgetItem* row, const Item& item) {
        const QString count = phrase("Lesson", "%1 of %2").with(item.count, item.of).toString();
        row->setText(0, item.title.toString());
        row->setData(0, ShareOfClass,
                     static_cast<double>(item.count) / static_cast<double>(item.of));
        row->setData(0, CountInWords, count);
        row->setData(0, Qt::AccessibleDescriptionRole, count);
        row->setData(0, IsRightAnswer, item.isRight);
    };
    const int chosen = std::max(0, m_list->indexOfTopLevelItem(m_list->currentItem()));
    const QSignalBlocker notChosen(m_list);
    m_list->clear();
    for (const Item& item : std::as_const(m_items)) {
        auto* row = new QTreeWidgetItem(m_list);
        describe(row, item);
        for (const Item& answer : item.answers) {
            describe(new QTreeWidgetItem(row), answer);
        }
    }
    m_list->setAccessibleName(phrase("Marking", "Discuss").toString());
    m_list->setHidden(m_items.isEmpty());
    m_list->setCurrentItem(m_list->topLevelItem(std::min(chosen, m_list->topLevelItemCount() - 1)));
    showItem();
}

void DiscussPage::showItem()
{
    QTreeWidgetItem* row = m_list->currentItem();
    if (!row) {
        m_views->setCurrentIndex(NothingYet);
        return;
    }
    QTreeWidgetItem* top = row->parent() ? row->parent() : row;
    top->setExpanded(true);
    const Item& whole = m_items.at(m_list->indexOfTopLevelItem(top));
    const Item& item = row == top ? whole : whole.answers.at(top->indexOfChild(row));
    m_views->setCurrentIndex(item.question ? QuestionView : FaultView);
    if (item.question) {
        m_strip->ask(*item.question,
                     symbols("%1: %2", whole.title,
                             phrase("Lesson", "%1 of %2").with(whole.count, whole.of)));
        if (!item.answer.isEmpty()) {
            m_strip->showAnswer(item.answer);
        }
        return;
    }
    const CheckedWork work = m_document.works().value(item.work);
    CheckedWork::Cell cell = work.cells.value(item.criterion);
    cell.file.clear(); // Its name may be the learner's.
    m_shownWork = item.work;
    m_evidence->setEvidence(work.pictureFor(item.criterion), cell);
    m_play->setEnabled(work.isGame);
}

} // namespace hitbox
