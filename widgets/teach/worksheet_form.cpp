#include "widgets/teach/worksheet_form.h"

#include "core/files/scene_file.h"
#include "core/files/text_file.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/teach/class_document.h"
#include "widgets/workbench/dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QScrollArea>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {

WorksheetForm::WorksheetForm(ClassDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_questions(new QListWidget), m_text(new QLineEdit),
      m_pages(new QLabel), m_useCode(newAction(this, phrase("Teacher", "Use the class code")))
{
    m_questions->setObjectName(u"questions"_s);
    m_questions->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setMaxLength(questionTextLimit);
    m_pages->setObjectName(u"preview"_s);
    m_pages->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    Theme::follow(m_questions, [this](const Theme& theme) {
        m_questions->setFixedHeight(qRound(theme.px(116)));
    });
    QAction* save = newAction(this, phrase("Teacher", "Save as PDF, with a key…"));
    QAction* scenes = newAction(this, phrase("Teacher", "Use my scenes…"));
    connect(save, &QAction::triggered, this, &WorksheetForm::print);
    connect(scenes, &QAction::triggered, this, &WorksheetForm::chooseScenes);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(newPrimaryButton(save, this));
    buttons->addWidget(newOfferedButton(scenes, this));
    buttons->addWidget(newOfferedButton(m_useCode, this));
    buttons->addStretch();
    QScrollArea* scroll = newScrollArea(m_pages);
    scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(this);
    setPadding(column, {14, 10, 14, 0}, 6);
    column->addLayout(buttons);
    column->addWidget(m_questions);
    column->addWidget(m_text);
    column->addWidget(scroll, 1);

    connect(m_useCode, &QAction::enabledChanged, scenes, &QAction::setDisabled);
    connect(m_useCode, &QAction::triggered, this, [this] {
        MarkBook book = m_document.book();
        book.worksheetScenes.clear();
        m_document.edit(book);
    });
    connect(m_questions, &QListWidget::currentRowChanged, this, &WorksheetForm::showQuestion);
    connect(m_text, &QLineEdit::textEdited, this, [this](const QString& typed) {
        const QString key = m_worded.keys().value(m_questions->currentRow());
        MarkBook book = m_document.book();
        book.questionTexts[key] = typed;
        m_document.edit(book, key);
    });
    connect(&document, &ClassDocument::changed, this, &WorksheetForm::refresh);
    keepUpToDate(this, QEvent::Show, [this] { refresh(); });
    keepUpToDate(scroll->viewport(), QEvent::Resize, [this] { showPages(); });
    whenTranslated(this, [this] { refresh(); });
}

void WorksheetForm::setQuestions(const QuestionSet& set)
{
    m_set = set;
    m_plain.reset();
    refresh();
}

void WorksheetForm::chooseScenes()
{
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, phrase("Files", "Open a scene").toString(), inDocuments({}),
        symbols("%1 (*.hitbox)", phrase("Files", "Hitbox Lab scene")).toString());
    MarkBook book = m_document.book();
    for (const QString& path : paths) {
        const auto reading = readSceneFile(path);
        if (!reading) {
            emit refused(reading.problem());
            return;
        }
        if (const auto added = Worksheet().addScene(reading->scene); !added) {
            emit refused(aboutFile(path, added.problem()));
            return;
        }
        book.worksheetScenes.append(reading->scene);
    }
    if (!paths.isEmpty()) {
        m_document.edit(book);
    }
}

void WorksheetForm::print()
{
    const QString path =
        askWhereToSave(this, phrase("Teacher", "Save the worksheet"),
                       inDocuments(phrase("Teacher", "worksheet").toString() + u".pdf"_s),
                       symbols("PDF"), u"pdf"_s);
    if (path.isEmpty()) {
        return;
    }
    const QString key = symbols("%1-%2.pdf", path.chopped(4), phrase("Teacher", "key")).toString();
    if (!mayWriteTo(this, key)) {
        return;
    }
    Result<void> written = writeAtomically(path, m_worded.pdf());
    if (written) {
        written = writeAtomically(key, m_worded.keyPdf());
    }
    if (written) {
        emit succeeded(phrase("Teacher", "Saved as %1, with the key in %2.")
                           .with(QFileInfo(path).fileName(), QFileInfo(key).fileName()));
    } else {
        emit refused(written.problem());
    }
}

void WorksheetForm::refresh()
{
    const MarkBook& book = m_document.book();
    m_useCode->setEnabled(!book.worksheetScenes.isEmpty());
    if (!isVisible()) {
        return;
    }
    if (!m_plain || m_scenes != book.worksheetScenes) {
        m_scenes = book.worksheetScenes;
        Worksheet& plain = m_plain.emplace();
        for (const Scene& scene : std::as_const(m_scenes)) {
            std::ignore = plain.addScene(
                scene, m_set.course.rule); // One that cannot be asked about was refused before.
        }
        if (plain.isEmpty()) {
            plain.addSet(m_set);
        }
    }
    m_worded = *m_plain;
    m_worded.setTexts(book.questionTexts);

    const QSignalBlocker notChosen(m_questions);
    const int chosen = m_questions->currentRow();
    m_questions->clear();
    for (const Question& question : m_worded.questions()) {
        m_questions->addItem(
            symbols("%1. %2", m_questions->count() + 1, question.prompt).toString());
    }
    m_questions->setCurrentRow(std::clamp(chosen, 0, m_questions->count() - 1));
    m_questions->setAccessibleName(phrase("Marking", "Questions").toString());
    showQuestion();
    showPages();
}

void WorksheetForm::showQuestion()
{
    const int row = m_questions->currentRow();
    if (const QString own = m_document.book().questionTexts.value(m_worded.keys().value(row));
        own != m_text->text()) {
        m_text->setText(own);
    }
    m_text->setAccessibleName(
        phrase("Teacher", "Your own words for question %1").with(row + 1).toString());
    m_text->setPlaceholderText(m_text->accessibleName());
}

/// Two to a row, as the two sides of a sheet.
void WorksheetForm::showPages()
{
    constexpr int gap = 8;
    if (!isVisible() || m_worded.isEmpty()) {
        return;
    }
    const Pages pages = m_worded.pages();
    const double ratio = devicePixelRatio();
    const int width = std::max(50, qRound(ratio * (m_pages->parentWidget()->width() - gap) / 2));
    const QSize step = pages.picture(0, width).size() + QSize(gap, gap);
    QPixmap all(2 * step.width() - gap, static_cast<int>((pages.count() + 1) / 2) * step.height());
    all.fill(Qt::transparent);
    QPainter painter(&all);
    for (int page = 0; page < pages.count(); ++page) {
        painter.drawImage(page % 2 * step.width(), page / 2 * step.height(),
                          pages.picture(page, width));
    }
    painter.end();
    all.setDevicePixelRatio(ratio);
    m_pages->setPixmap(all);
    m_pages->setAccessibleName(phrase("Teacher", "Pages: %1").with(pages.count()).toString());
}

} // namespace hitbox
