#include "widgets/workbench/course_form.h"

#include "core/topics/examples.h"
#include "core/topics/topic.h"
#include "widgets/look/controls.h"
#include "widgets/model/preferences.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

template <typename Value>
void addCourseChoice(QFormLayout& form, Preferences& preferences, const QString& name,
                     const Text& title, Value Course::* field,
                     const QList<std::pair<Value, Text>>& choices)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(QStringList(choices.size(), QString()));
    QLabel* label = newLabel(title);
    label->setWordWrap(false);
    label->setBuddy(box);
    form.addRow(label, box);
    const auto follow = [=, &preferences] {
        box->setAccessibleName(title.toString());
        for (int index = 0; index < choices.size(); ++index) {
            box->setItemText(index, choices[index].second.toString());
            if (choices[index].first == preferences.course().*field) {
                box->setCurrentIndex(index);
            }
        }
    };
    whenTranslated(box, follow);
    QObject::connect(&preferences, &Preferences::courseChanged, box, follow);
    QObject::connect(box, &QComboBox::activated, &preferences, [=, &preferences](int index) {
        Course course = preferences.course();
        course.*field = choices[index].first;
        preferences.setCourse(course);
    });
}

QString sampleOfCourse()
{
    const auto codeFor = [](PairKind kind) {
        return topicFor(kind).explain(pairAt(underCourseRule(startingScene(kind)), {0, 1})).code;
    };
    const Code circles = codeFor(PairKind::Circles);
    const Code rectangles = codeFor(PairKind::Rectangles);
    return symbols("%1\n%2\n%3", circles.assignments.last().expression,
                   rectangles.clauses[0].expression, rectangles.clauses[2].expression)
        .toString(Notation::Code);
}

} // namespace

QWidget* newCourseForm(Preferences& preferences)
{
    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins({});
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    const Text usual = phrase("Course", "As in my language");
    QList<std::pair<Course::Library, Text>> libraries{
        {Course::Library::Any, nameOf(Course::Library::Any)}};
    for (const Course::Library library : courseLibraries) {
        libraries.append({library, nameOf(library)});
    }
    addCourseChoice(*form, preferences, u"library"_s, phrase("Course", "Library"), &Course::library,
                    libraries);
    addCourseChoice(*form, preferences, u"classRule"_s, phrase("Course", "Touching"), &Course::rule,
                    {{std::nullopt, phrase("Course", "Varies")},
                     {TouchRule::Counts, phrase("Course", "Always counts")},
                     {TouchRule::DoesNotCount, phrase("Course", "Never counts")}});
    addCourseChoice(*form, preferences, u"form"_s, phrase("Tab", "Rectangles"), &Course::form,
                    {{Course::Form::FourQuestions, nameOf(Course::Form::FourQuestions)},
                     {Course::Form::NotApart, nameOf(Course::Form::NotApart)}});
    addCourseChoice(*form, preferences, u"radiusName"_s, phrase("Course", "Radius"),
                    &Course::radius,
                    {{Course::RadiusName::Usual, usual},
                     {Course::RadiusName::Radius, symbols("radius")},
                     {Course::RadiusName::Straal, symbols("straal")},
                     {Course::RadiusName::Raio, symbols("raio")}});
    addCourseChoice(*form, preferences, u"sizeNames"_s, phrase("Course", "Sizes"), &Course::sizes,
                    {{Course::SizeNames::Usual, usual},
                     {Course::SizeNames::WidthHeight, symbols("width, height")},
                     {Course::SizeNames::BreedteHoogte, symbols("breedte, hoogte")},
                     {Course::SizeNames::LengteBreedte, symbols("lengte, breedte")},
                     {Course::SizeNames::LarguraAltura, symbols("largura, altura")}});
    QLabel* sample = newLabelIn(Face::Code);
    form->addRow(sample);
    const auto follow = [sample] { sample->setText(sampleOfCourse()); };
    whenTranslated(sample, follow);
    QObject::connect(&preferences, &Preferences::courseChanged, sample, follow);
    return widget;
}

void askForCourse(QWidget* parent, Preferences& preferences)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(phrase("Course", "My course").toString());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(newLabel(phrase(
        "Course",
        "The lab writes its code the way your course does. A class code from your teacher sets all this for you.")));
    layout->addWidget(newCourseForm(preferences));
    layout->addWidget(buttons);
    dialog.setMinimumWidth(52 * Theme::current().unit());
    dialog.exec();
}

} // namespace hitbox
