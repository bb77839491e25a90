#pragma once

#include "widgets/model/lab.h"

namespace hitbox {

/// The lab behind Learn's canvas and panel. Lessons and questions take turns on it.
class Stage : public Lab {
    Q_OBJECT

public:
    enum class Answers : std::uint8_t {
        Shown,
        ToReveal, ///< Row by row, by the learner.
        Withheld,
        UpToDistance, ///< Withheld, and without the rows about the radii.
        NoRows,       ///< The formulas would give the answer away.
    };

    struct Setting {
        Mode mode{.hint = Text()};
        Answers answers = Answers::Shown;
        QString topic;
        QList<Mark> marks; ///< On top of the explanation's own.
        bool besideAnAnswer = false;
        bool hasLamp = false; ///< The last shape shines past the first two.
    };

    /// A running game.
    struct Screen {
        Scene drawn;
        bool blank = false;
        QList<AnyFigure> ghosts; ///< Where the moving shapes were in earlier frames.
        /// The panel explains this, so that it always agrees with the game's own `hit`.
        std::optional<Scene> tested;
    };

    explicit Stage(Document& document, QObject* parent = nullptr);

    void present(Document& document, const Setting& setting);
    /// Marks that follow the shapes, until the next call of present().
    void setOverlay(std::function<QList<Mark>(const Scene&)> overlay);
    /// Shows every answer from here on, and frees the shapes.
    void uncover(bool keepRule);
    /// Shows a running game's screen in place of the document, until this is called without one.
    void showScreen(const std::optional<Screen>& screen);

    const Scene& scene() const override { return m_screen ? m_screen->drawn : Lab::scene(); }
    Mode mode() const override;

protected:
    Analysis analyse() override;

private:
    Analysis analyseLastTest(const Screen& screen) const;

    Setting m_setting;
    std::optional<Screen> m_screen;
    std::function<QList<Mark>(const Scene&)> m_overlay;
};

} // namespace hitbox
