#pragma once

#include "core/topics/topic.h"
#include "widgets/model/document.h"

#include <QMap>

namespace hitbox {

/// What the learner is pointing at, which lights up in the picture, the panel and the code.
struct Spotlight {
    int step = noStep;
    int shape = noShape;

    friend bool operator==(Spotlight, Spotlight) = default;
};

/// The state that the canvas, the panel and the code share: which pair of a document is being
/// explained, how, and how much of the answer is on show.
class Lab : public QObject {
    Q_OBJECT

public:
    /// How the canvas and the fields treat the scene just now.
    struct Mode {
        bool editable = true;
        bool speeds = false;      ///< Speeds are shown and edited, in place of sizes.
        int still = noShape;      ///< Is given no speed even so, and keeps its sizes on show.
        bool marks = true;        ///< The explanation is drawn on the canvas.
        std::optional<Text> hint; ///< In place of the hint to drag.
        bool shapes = true;       ///< If not, the canvas is an empty grid.
        bool ruleFixed = false;
        int onlyMoves = noShape; ///< If it is a shape, no other can be edited, and no size.
        bool game = false;       ///< The world has walls, and is in the middle of the canvas.
        bool costumes = false;
        std::optional<Rectangle> closeUp; ///< To be shown in place of the whole world.
        bool showsOnlyCloseUp = false;    ///< Even if that leaves shapes out.

        bool mayMove(int shape) const
        {
            return editable && (onlyMoves == noShape || onlyMoves == shape);
        }
        bool showsSpeedOf(int shape) const { return speeds && shape != still; }
        bool mayResize() const { return editable && onlyMoves == noShape; }
    };

    explicit Lab(Document& document, QObject* parent = nullptr);

    virtual Mode mode() const { return {}; }

    Document& document() const { return *m_document; }
    void setDocument(Document& document);
    virtual const Scene& scene() const { return m_document->scene(); }

    int selected() const { return m_selected; }
    void select(int shape);

    /// The corner that the keyboard and the fields work on. Take it modulo the shape's number of
    /// corners.
    int corner() const { return m_corner; }
    void selectCorner(int corner);

    /// Whether rectangles and polygons have a handle to turn them by.
    bool offersTurning() const { return m_offersTurning; }
    void setOffersTurning(bool offer) { m_offersTurning = offer; }

    /// The pinned pair, or the shape last taken hold of and its nearest neighbour, or else the
    /// first two. Not valid while the scene has fewer than two shapes.
    PairIndex pair() const { return m_pair; }
    bool isPinned() const { return m_pinned.isValid(); }
    /// A pair that is not valid takes the pin away.
    void pin(PairIndex pair);
    PairKind pairKind() const;
    const Topic& topic() const;
    QList<const Topic*> topics() const;
    void setTopic(const QString& id);

    /// Whether a move takes only the hitbox along, and leaves its picture where it is.
    void setHoldsPictures(bool hold) { m_holdsPictures = hold; }
    /// The shape after a move to `figure`.
    Shape placed(Shape shape, const AnyFigure& figure) const;
    /// Without the answers that are hidden.
    const Explanation& explanation() const { return m_explanation; }
    /// For each shape. All false while the verdict is hidden.
    const QList<bool>& colliding() const { return m_colliding; }

    /// The pointer comes before the keyboard focus.
    Spotlight spotlight() const;
    void pointAt(Spotlight spotlight);
    void focusStep(int step);

    bool hidesAnswers() const { return m_revealed.has_value(); }
    void setHidesAnswers(bool hide);
    void reveal(int step);
    void revealNext();
    /// All rows at once.
    void revealVerdict();

    /// For when something outside the document has changed, such as the course.
    void refresh();

signals:
    /// Anything above may be different.
    void changed();
    /// Another document, or a fresh start in this one.
    void sceneReplaced();
    void historyChanged();

protected:
    struct Analysis {
        PairIndex pair;
        Explanation explanation;
        QList<bool> colliding;
    };

    virtual void documentChanged() { refresh(); }
    virtual Analysis analyse();

private:
    void attach(Document& document);
    void startAfresh();
    PairIndex choosePair() const;
    const Topic& topicOf(const Pair& pair) const;

    Document* m_document = nullptr;
    int m_selected = noShape;
    int m_lastHeld = noShape;
    QList<Shape> m_shapes; ///< As they were at the last refresh.
    PairIndex m_pinned;
    PairIndex m_pair;
    QMap<std::pair<PairKind, bool>, QString>
        m_topics; ///< By kind, and by whether there is a picture.
    bool m_holdsPictures = false;
    bool m_offersTurning = false;
    int m_corner = 0;
    Explanation m_explanation;
    QList<bool> m_colliding;
    Spotlight m_pointed;
    int m_focusedStep = noStep;
    std::optional<QList<int>> m_revealed;
};

} // namespace hitbox
