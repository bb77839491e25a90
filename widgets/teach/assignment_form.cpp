#include "widgets/teach/assignment_form.h"

#include "core/files/text_file.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/panel/number_field.h"
#include "widgets/teach/class_document.h"
#include "widgets/workbench/assignment_choice.h"
#include "widgets/workbench/dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QJsonDocument>
#include <QLabel>
#include <QPlainTextEdit>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {

AssignmentForm::AssignmentForm(ClassDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_choice(new QComboBox), m_title(new QLineEdit),
      m_text(new QPlainTextEdit), m_lowest(new NumberField), m_highest(new NumberField)
{
    m_choice->setObjectName(u"assignment"_s);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_title->setMaxLength(assignmentTitleLimit);
    m_text->setTabChangesFocus(true);
    Theme::follow(m_text,
                  [this](const Theme& theme) { m_text->setFixedHeight(qRound(theme.px(84))); });
    auto* top = new QHBoxLayout;
    top->addWidget(m_choice, 1);
    top->addWidget(m_title, 1);
    auto* column = new QVBoxLayout(onSurface(this));
    setPadding(column, {14, 10, 14, 10}, 6);
    column->addLayout(top);
    column->addWidget(m_text);
    column->addWidget(newHeading(phrase("Assignment", "The lab tries these by experiment")));
    for (const Criterion criterion : allCriteria) {
        QCheckBox* box = m_criteria.emplaceBack(new QCheckBox);
        column->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, criterion](bool isOn) {
            change([=](Assignment& assignment) {
                assignment.criteria.removeAll(criterion);
                assignment.criteria += isOn ? QList{criterion} : QList<Criterion>();
            });
        });
    }
    column->addWidget(newHeading(phrase("Assignment", "You tick these by hand")));
    for (int number = 0; number < mostOwnCriteria; ++number) {
        QLineEdit* field = m_own.emplaceBack(new QLineEdit);
        field->setMaxLength(assignmentTitleLimit);
        column->addWidget(field);
        connect(field, &QLineEdit::textEdited, this, [this, number](const QString& typed) {
            change(
                [&](Assignment& assignment) {
                    assignment.ownCriteria.removeIf(
                        [number](const auto& own) { return own.number == number; });
                    assignment.ownCriteria.append({number, typed});
                    std::ranges::sort(assignment.ownCriteria, {},
                                      &Assignment::OwnCriterion::number);
                },
                u"own%1"_s.arg(number));
        });
    }
    column->addLayout(newScaleRow());
    QAction* save = newAction(this, phrase("Assignment", "Save it for the learners…"));
    auto* last = new QHBoxLayout;
    last->addWidget(newButton(save, Qt::ToolButtonTextOnly));
    last->addWidget(
        newLabel(
            phrase("Assignment",
                   "In Check code they can try their game against it before they hand it in.")),
        1);
    column->addLayout(last);
    column->addStretch();

    connect(m_choice, &QComboBox::activated, this, &AssignmentForm::choose);
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& typed) {
        change([&](Assignment& assignment) { assignment.title = verbatim(typed); }, u"title"_s);
    });
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        if (m_text->toPlainText().size() > assignmentTextLimit) {
            m_text->undo();
            emit refused(phrase("Lesson", "The text is longer than %1 characters.")
                             .with(assignmentTextLimit));
        } else {
            change(
                [this](Assignment& assignment) {
                    assignment.text = verbatim(m_text->toPlainText());
                },
                u"text"_s);
        }
    });
    connect(save, &QAction::triggered, this, &AssignmentForm::saveForLearners);
    connect(&document, &ClassDocument::changed, this, &AssignmentForm::refresh);
    whenTranslated(this, [this] { refresh(); });
}

QLayout* AssignmentForm::newScaleRow()
{
    auto* row = new QHBoxLayout;
    for (const auto& [words, field, end] :
         {std::tuple{phrase("Assignment", "Lowest mark"), m_lowest, &Range::least},
          {phrase("Assignment", "Highest mark"), m_highest, &Range::most}}) {
        QLabel* label = newHeading(words);
        label->setWordWrap(false);
        label->setBuddy(field);
        row->addWidget(label);
        row->addWidget(field);
        whenTranslated(field,
                       [name = words, own = field] { own->setAccessibleName(name.toString()); });
        connect(field, &NumberField::refused, this, &AssignmentForm::refused);
        connect(field, &NumberField::entered, this, [this, changed = end](Coord value) {
            MarkBook book = m_document.book();
            book.scale.*changed = value;
            m_document.edit(book);
        });
    }
    row->addStretch();
    return row;
}

void AssignmentForm::change(const std::function<void(Assignment&)>& edit, const QString& field)
{
    MarkBook book = m_document.book();
    Assignment& assignment = book.assignment;
    assignment.builtIn.clear();
    assignment.title = verbatim(assignment.title.toString());
    assignment.text = verbatim(assignment.text.toString());
    edit(assignment);
    m_document.edit(book, field);
}

void AssignmentForm::choose(int index)
{
    const auto chosen = assignmentChosenIn(*m_choice, index);
    if (!chosen) {
        emit refused(chosen.problem());
    } else if (const std::optional<Assignment>& assignment = *chosen) {
        MarkBook book = m_document.book();
        const QList<Assignment::OwnCriterion> own = book.assignment.ownCriteria;
        book.assignment = *assignment;
        if (!assignment->builtIn.isEmpty() && !own.isEmpty()) {
            book.assignment.builtIn.clear();
            book.assignment.ownCriteria = own;
        }
        m_document.edit(book);
    }
    refresh();
}

void AssignmentForm::saveForLearners()
{
    const Assignment assignment = m_document.book().assignment;
    const Text kind = phrase("Assignment", "Hitbox Lab assignment");
    const QString path = askWhereToSave(
        this, kind,
        inDocuments(safeFileName(assignment.title.toString()) + u'.' + assignmentSuffix), kind,
        assignmentSuffix);
    if (path.isEmpty()) {
        return;
    }
    if (const auto written =
            writeAtomically(path, QJsonDocument(assignmentJson(assignment)).toJson());
        written) {
        emit succeeded(phrase("Files", "Saved as %1.").with(QFileInfo(path).fileName()));
    } else {
        emit refused(written.problem());
    }
}

void AssignmentForm::refresh()
{
    const MarkBook& book = m_document.book();
    const Assignment& assignment = book.assignment;
    const auto show = [](QLineEdit* field, const QString& text) {
        if (field->text() != text) {
            field->setText(text);
        }
    };
    listAssignmentsIn(*m_choice, assignment, phrase("Assignment", "My own assignment"));
    show(m_title, assignment.title.toString());
    m_title->setAccessibleName(phrase("Dialog", "Title").toString());
    if (const QSignalBlocker notTyped(m_text);
        m_text->toPlainText() != assignment.text.toString()) {
        m_text->setPlainText(assignment.text.toString());
    }
    m_text->setAccessibleName(phrase("Assignment", "The text for the learners").toString());
    for (std::size_t index = 0; index < allCriteria.size(); ++index) {
        QCheckBox* box = m_criteria.at(static_cast<qsizetype>(index));
        box->setText(wordsOf(allCriteria.at(index)).demand.toString());
        box->setChecked(assignment.criteria.contains(allCriteria.at(index)));
    }
    bool isOneFree = false;
    for (int number = 0; number < mostOwnCriteria; ++number) {
        const auto own =
            std::ranges::find(assignment.ownCriteria, number, &Assignment::OwnCriterion::number);
        QLineEdit* field = m_own[number];
        show(field, own == assignment.ownCriteria.end() ? QString() : own->text);
        field->setAccessibleName(phrase("Assignment", "A criterion of your own").toString());
        field->setPlaceholderText(
            phrase("Assignment", "Add one, such as “The code is easy to read”").toString());
        field->setVisible(!field->text().isEmpty() || field->hasFocus() || !isOneFree);
        isOneFree = isOneFree || field->text().isEmpty();
    }
    m_lowest->setRange({0, book.scale.most - 1});
    m_highest->setRange({book.scale.least + 1, highestScale});
    m_lowest->setValue(book.scale.least);
    m_highest->setValue(book.scale.most);
}

} // namespace hitbox
