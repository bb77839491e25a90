#pragma once

#include "widgets/look/notice.h"
#include "widgets/workbench/lab_actions.h"
#include "widgets/workbench/workbench.h"

class QMenu;

namespace hitbox {

/// What fills the window under the menus. The menus are filled afresh for the one on show.
class Activity : public Workbench {
    Q_OBJECT

public:
    template <typename LabType>
    Activity(std::type_identity<LabType> type, const Scene& scene, Preferences& preferences,
             QWidget* parent)
        : Workbench(type, scene, preferences, parent), m_notice(new Notice(&canvas())),
          m_actions(this, lab(), canvas(), preferences)
    {
        connect(&lab(), &Lab::sceneReplaced, m_notice, &QWidget::hide);
        connect(&lab(), &Lab::historyChanged, m_notice, &QWidget::hide);
    }

    /// Where messages appear just now.
    virtual Notice& notice() const { return *m_notice; }
    /// Where the keyboard starts. It is no focus proxy, since in Qt 6.4 Tab would then skip the
    /// controls before it.
    virtual QWidget* firstInput() const { return &canvas(); }
    /// What Ctrl+S does. Null where the work on show is the scene.
    virtual QAction* saveAction() const { return nullptr; }
    virtual QAction* saveAsAction() const { return saveAction(); }

    struct Title {
        QString name;
        bool isModified = false;
    };
    /// For the window's title, where the work on show is a document other than the scene.
    virtual std::optional<Title> title() const { return std::nullopt; }

    virtual void fillEditMenu(QMenu& menu) const;
    /// Also gives the menu its title.
    virtual void fillOwnMenu(QMenu& menu) const = 0;
    virtual void fillViewMenu(QMenu& menu) const;

signals:
    void titleChanged();
    void exploreAsked(const hitbox::Scene& scene);

protected:
    const LabActions& labActions() const { return m_actions; }

    /// Shows what `source` refuses, until it has settled on something else.
    template <typename Source>
    void showRefusalsOf(Source* source)
    {
        connect(source, &Source::refused, this,
                [this](const Text& reason) { notice().showProblem(reason); });
        if constexpr (requires { &Source::settled; }) {
            connect(source, &Source::settled, this, [this] { notice().hide(); });
        }
    }

private:
    Notice* m_notice;
    LabActions m_actions;
};

} // namespace hitbox
