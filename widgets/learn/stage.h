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
    };

    explicit Stage(Document& document, QObject* parent = nullptr);

    void present(Document& document, const Setting& setting);
    /// Shows every answer from here on, and frees the shapes.
    void uncover();
    /// Shows a running game's screen in place of the document, until this is called without one.
    void showScreen(const std::optional<Scene>& screen, bool blank = false,
                    const QList<Figure>& ghosts = {});

    const Scene& scene() const override { return m_screen ? *m_screen : Lab::scene(); }
    Mode mode() const override;

protected:
    Analysis analyse() override;

private:
    Setting m_setting;
    std::optional<Scene> m_screen;
    bool m_blank = false;
    QList<Figure> m_ghosts; ///< Where the moving shapes were in earlier frames.
};

} // namespace hitbox
