#include "widgets/learn/lesson_shelf.h"

#include "core/learning/lesson_file.h"
#include "widgets/learn/lesson_progress.h"
#include "widgets/look/controls.h"
#include "widgets/workbench/dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr QLatin1StringView lessonFileKey("lessonFile");

} // namespace

LessonShelf::LessonShelf(Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_lessons(builtInLessons()),
      m_builtIn(m_lessons.size()), m_box(new QComboBox),
      m_open(newAction(this, phrase("Lesson", "&Open a lesson…")))
{
    if (const auto last = readLessonFile(preferences.work().progress(lessonFileKey))) {
        m_lessons.append(*last);
    }
    m_box->setObjectName(u"lesson"_s);
    m_box->setFocusPolicy(Qt::TabFocus);
    m_box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(quiet(m_box));
    layout->addStretch();

    whenTranslated(this, [this] { refresh(); });
    m_box->setCurrentIndex(
        std::clamp(preferences.work().progress(shownLessonKey).toInt(), 0, m_box->count() - 1));
    connect(m_box, &QComboBox::activated, this, &LessonShelf::choose);
    connect(&preferences.work(), &KeptWork::progressChanged, this, &LessonShelf::refresh);
    connect(m_open, &QAction::triggered, this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, m_open->iconText().remove(u'…'), inDocuments({}),
            symbols("%1 (*.%2 *.txt)", phrase("Lesson", "Hitbox Lab lesson"), QString(lessonSuffix))
                .toString());
        if (!path.isEmpty()) {
            openOrTell(path);
        }
    });
}

const Lesson& LessonShelf::current() const
{
    return m_lessons[m_box->currentIndex()];
}

Text LessonShelf::whatIsNext() const
{
    const int next = m_box->currentIndex() + 1;
    return next < m_builtIn ? phrase("Lesson", "Up next: “%1”.").with(m_lessons[next].title.text())
                            : phrase("Lesson", "Up next: practice questions.");
}

bool LessonShelf::chooseNext()
{
    const int next = m_box->currentIndex() + 1;
    if (next < m_builtIn) {
        choose(next);
    }
    return next < m_builtIn;
}

Result<void> LessonShelf::open(const QString& path)
{
    const auto lesson = readLessonFile(path);
    if (!lesson) {
        return lesson.problem();
    }
    m_lessons.resize(m_builtIn);
    m_lessons.append(*lesson);
    m_preferences.work().setProgress(lessonFileKey, QFileInfo(path).absoluteFilePath());
    refresh();
    choose(static_cast<int>(m_builtIn));
    return {};
}

void LessonShelf::openOrTell(const QString& path)
{
    if (const auto opened = open(path); !opened) {
        emit refused(opened.problem());
    }
}

void LessonShelf::refresh()
{
    m_box->setAccessibleName(phrase("Lesson", "Lesson").toString());
    for (int index = 0; index < m_lessons.size(); ++index) {
        const Lesson& lesson = m_lessons[index];
        if (index == m_box->count()) {
            m_box->addItem({});
        }
        m_box->setItemText(
            index, symbols("%1. %2 (%3/%4)", index + 1, oneLine(lesson.title.text().toString(), 26),
                           LessonProgress(m_preferences, lesson).doneCount(), lesson.stepCount())
                       .toString());
    }
}

void LessonShelf::choose(int index)
{
    m_box->setCurrentIndex(index);
    m_preferences.work().setProgress(shownLessonKey,
                                     QString::number(index < m_builtIn ? index : teachersFile));
    emit chosen();
}

} // namespace hitbox
