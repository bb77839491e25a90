#pragma once

#include "core/checking/report.h"
#include "widgets/workbench/activity.h"
#include "widgets/workbench/job.h"

#include <atomic>

class QStackedWidget;
class QTabBar;

namespace hitbox {

class ClassDocument;
class ClassExports;
class ClassFiles;
class DiscussPage;
class GamePage;
class MarkPage;
class PreparePage;

/// The activity Class, in which a teacher prepares, marks and discusses.
class Classroom : public Activity {
    Q_OBJECT

public:
    /// A teacher can take the scene of `explored` into a lesson.
    Classroom(Preferences& preferences, const Lab& explored, QWidget* parent = nullptr);
    ~Classroom() override;

    ClassFiles& files() const { return *m_files; }
    PreparePage& prepare() const { return *m_prepare; }

    Notice& notice() const override { return *m_notice; }
    QWidget* firstInput() const override;
    QAction* saveAction() const override;
    QAction* saveAsAction() const override;
    std::optional<Title> title() const override;
    void fillEditMenu(QMenu& menu) const override;
    void fillOwnMenu(QMenu& menu) const override;

private:
    QWidget* newToolBar();
    void showTab();
    void play(const QString& work);
    void stopCheckingGame();

    ClassDocument* m_document;
    ClassFiles* m_files;
    ClassExports* m_exports;
    Notice* m_notice;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    PreparePage* m_prepare;
    MarkPage* m_mark;
    DiscussPage* m_discuss;
    QMenu* m_add;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_closeGame;
    GamePage* m_game = nullptr;
    std::shared_ptr<std::atomic_bool> m_cancelled;
    Job m_gameCheck;
};

} // namespace hitbox
