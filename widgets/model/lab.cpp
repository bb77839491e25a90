#include "widgets/model/lab.h"

#include "core/scene/neighbours.h"
#include "core/scene/sprites.h"
#include "core/topics/parts/laser.h"
#include "core/topics/plain_text.h"

#include <numeric>

namespace hitbox {

Lab::Lab(Document& document, QObject* parent) : QObject(parent)
{
    attach(document);
    refresh();
}

void Lab::setDocument(Document& document)
{
    m_document->commitDrag();
    m_document->disconnect(this);
    m_document->history().disconnect(this);
    attach(document);
    startAfresh();
}

void Lab::attach(Document& document)
{
    m_document = &document;
    connect(m_document, &Document::changed, this, &Lab::documentChanged);
    connect(m_document, &Document::loaded, this, &Lab::startAfresh);
    connect(&m_document->history(), &QUndoStack::indexChanged, this, &Lab::historyChanged);
}

void Lab::select(int shape)
{
    if (std::exchange(m_selected, shape) != shape) {
        refresh();
    }
}

void Lab::selectCorner(int corner)
{
    if (std::exchange(m_corner, corner) != corner) {
        emit changed();
    }
}

void Lab::pin(PairIndex pair)
{
    m_pinned = pair;
    refresh();
}

PairIndex Lab::choosePair() const
{
    const Scene& now = scene();
    if (now.count() < 2) {
        return {};
    }
    if (isPinned()) {
        return ordered(now, m_pinned.first, m_pinned.second);
    }
    if (const auto beam = beamOf(now)) {
        return ordered(now, beam->laser,
                       beam->target == noShape ? nearestNeighbour(now, beam->laser) : beam->target);
    }
    return m_lastHeld == noShape ? ordered(now, 0, 1)
                                 : ordered(now, m_lastHeld, nearestNeighbour(now, m_lastHeld));
}

PairKind Lab::pairKind() const
{
    return m_pair.isValid() ? pairAt(scene(), m_pair).kind() : PairKind::Circles;
}

const Topic& Lab::topic() const
{
    return m_pair.isValid() ? topicOf(pairAt(scene(), m_pair))
                            : topicFor(pairKind(), m_topics.value({pairKind(), false}));
}

QList<const Topic*> Lab::topics() const
{
    return topicsFor(m_pair.isValid() ? pairAt(scene(), m_pair) : Pair());
}

const Topic& Lab::topicOf(const Pair& pair) const
{
    return topicFor(pair, m_topics.value({pair.kind(), pair.hasPicture()}));
}

Shape Lab::placed(Shape shape, const AnyFigure& figure) const
{
    if (m_holdsPictures) {
        return withHitbox(std::move(shape), figure);
    }
    shape.figure = figure;
    return shape;
}

void Lab::setTopic(const QString& id)
{
    m_topics[{pairKind(), m_pair.isValid() && pairAt(scene(), m_pair).hasPicture()}] = id;
    setHidesAnswers(hidesAnswers());
}

Spotlight Lab::spotlight() const
{
    return m_pointed.step != noStep ? m_pointed : Spotlight{m_focusedStep, m_pointed.shape};
}

void Lab::pointAt(Spotlight spotlight)
{
    if (std::exchange(m_pointed, spotlight) != spotlight) {
        emit changed();
    }
}

void Lab::focusStep(int step)
{
    if (std::exchange(m_focusedStep, step) != step) {
        emit changed();
    }
}

void Lab::setHidesAnswers(bool hide)
{
    m_revealed = hide ? std::optional(QList<int>()) : std::nullopt;
    refresh();
}

void Lab::reveal(int step)
{
    if (step == m_explanation.stepCount() - 1 && m_explanation.steps[step].isQuestion) {
        revealVerdict(); // The last question is the verdict, so nothing is left to hide.
    } else if (m_revealed && !m_revealed->contains(step)) {
        m_revealed->append(step);
        refresh();
    }
}

void Lab::revealNext()
{
    const QList<Step>& steps = m_explanation.steps;
    if (const auto next = std::ranges::find_if(steps, &Step::hidden); next != steps.end()) {
        reveal(static_cast<int>(next - steps.begin()));
    }
}

void Lab::revealVerdict()
{
    if (m_revealed) {
        m_revealed->resize(m_explanation.stepCount());
        std::iota(m_revealed->begin(), m_revealed->end(), 0);
        refresh();
    }
}

void Lab::startAfresh()
{
    m_selected = noShape;
    m_lastHeld = noShape;
    m_pinned = {};
    m_pointed = {};
    m_focusedStep = noStep;
    if (m_revealed) {
        m_revealed->clear();
    }
    documentChanged();
    emit sceneReplaced();
}

Lab::Analysis Lab::analyse()
{
    const PairIndex index = choosePair();
    if (!index.isValid()) {
        return {};
    }
    const Pair pair = pairAt(scene(), index);
    Analysis analysis{index, topicOf(pair).explain(pair), collidingShapes(scene())};
    if (const auto beam = beamOf(scene()); beam && !isPinned()) {
        addBeam(analysis.explanation, scene(), *beam);
        analysis.colliding.fill(false); // What stands behind the first thing is not hit.
        if (beam->target != noShape) {
            analysis.colliding[beam->target] = true;
        }
    }
    return analysis;
}

void Lab::refresh()
{
    const Scene& now = scene();
    const QList<Shape> before = std::exchange(m_shapes, now.shapes);
    if (m_revealed && before != now.shapes) {
        m_revealed->clear(); // A shape that has moved is a new question.
    }
    // A deletion, or its undoing, shifts the shapes after it.
    for (int* index :
         {&m_selected, &m_lastHeld, &m_pinned.first, &m_pinned.second, &m_pointed.shape}) {
        *index = *index >= 0 && *index < before.size() ? now.indexOf(before[*index].id) : noShape;
    }
    if (!now.has(m_selected)) {
        m_selected = noShape;
    } else {
        m_lastHeld = m_selected;
    }
    Analysis analysis = analyse();
    if (std::exchange(m_pair, analysis.pair) != analysis.pair && m_revealed) {
        m_revealed->clear();
    }
    if (now.count() > 2 && m_pair.isValid()) {
        analysis.explanation.subject = namesOf(pairAt(now, m_pair));
    }
    m_explanation = m_revealed ? withAnswersHidden(std::move(analysis.explanation), *m_revealed)
                               : std::move(analysis.explanation);
    m_colliding = m_explanation.verdict ? analysis.colliding : QList<bool>(now.count(), false);
    emit changed();
}

} // namespace hitbox
