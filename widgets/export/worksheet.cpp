#include "widgets/export/worksheet.h"

#include "core/files/scene_file.h"
#include "core/learning/class_code.h"
#include "core/learning/close_calls.h"
#include "core/learning/feedback.h"
#include "core/scene/field.h"
#include "core/topics/plain_text.h"
#include "core/topics/topic.h"
#include "core/topics/vocabulary.h"
#include "widgets/export/pages.h"
#include "widgets/panel/panel_cards.h"

#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr int questionNumberWidth = 34;
constexpr int lineSpacing = 30;
constexpr int aThirdOfAPage = 356;
constexpr QSize drawingGrid(505, 350); // The least in which a question's grid shows every unit.

/// A question's number with text running down beside it, under a rule.
class QuestionColumn {
public:
    QuestionColumn(qsizetype number, int right, const Theme& theme) : m_right(right), m_theme(theme)
    {
        Drawing rule;
        rule.add(item::Box{{0, 0, Pages::width, 1.5}, theme.colours().ink});
        m_sheet.add({}, rule);
        m_sheet.addText({0, m_y}, theme.typeset(u"%1."_s.arg(number), Face::Strong), theme);
        m_left = number < 100 ? questionNumberWidth : questionNumberWidth + 10;
    }

    Sheet& sheet() { return m_sheet; }
    int bottom() const { return m_y; }

    void add(const Text& text, Face face = Face::Body)
    {
        if (!text.isEmpty()) {
            m_y +=
                m_sheet.addText({m_left, m_y},
                                m_theme.typeset(text.toString(), face, m_right - m_left), m_theme) +
                6;
        }
    }

    void addBoxesToTick(const QList<Choice>& choices)
    {
        constexpr int box = 15;
        int x = m_left;
        m_y += 4;
        for (const Choice& choice : choices) {
            const auto label = m_theme.typeset(choice.label.toString(), Face::Body);
            const int width = box + 6 + qCeil(label->size.width());
            if (x > m_left && x + width > m_right) {
                x = m_left;
                m_y += 26;
            }
            Drawing drawing;
            drawing.add(item::Box{{0, 1, box, box}, {}, {m_theme.colours().ink, 1.5}});
            drawing.addWords({box + 6, 0}, label, m_theme.colours().ink);
            m_sheet.add({x, m_y}, drawing);
            x += width + 22;
        }
        m_y += 26;
    }

    /// Ruled lines to work on, down to `bottom`. Under `picture` they take the whole width.
    void addLines(int bottom, const QRect& picture)
    {
        while (m_y + lineSpacing <= bottom) {
            const int right = m_y + lineSpacing / 2 > picture.bottom() ? Pages::width : m_right;
            m_y += lineSpacing;
            Drawing line;
            line.add(item::Box{QRectF(0, 0, right - m_left, 0.6), m_theme.colours().grid});
            m_sheet.add({m_left, m_y}, line);
        }
    }

private:
    Sheet m_sheet;
    int m_left = 0;
    int m_right;
    int m_y = 8;
    const Theme& m_theme;
};

Explanation workingOf(const Question& question, const Scene& scene)
{
    const Pair pair = pairAt(scene, ordered(scene, 0, 1));
    return topicFor(pair.kind(), question.topic).explain(pair);
}

void addWording(QuestionColumn& column, const Question& question)
{
    const QString title = oneLine(question.scene.title, 80);
    column.add(title.isEmpty() ? Text() : verbatim(title));
    column.add(question.prompt, Face::Strong);
    column.add(question.rule());
    column.add(question.code, Face::Code);
}

void addAnswerSpace(QuestionColumn& column, const Question& question)
{
    const Pair pair = question.pair();
    const bool placing = question.kind() == QuestionKind::Place;
    if (question.kind() != QuestionKind::Code) {
        column.add(numbersOf(pair.first, fieldsOf(pair.first.figure)));
        column.add(numbersOf(pair.second, fieldsOf(pair.second.figure).mid(placing ? 2 : 0)));
    }
    const bool ofRectangles = pair.kind() == PairKind::Rectangles;
    // These speak of the four questions by their numbers, and paper has no panel to look them up.
    const bool listsQuestions =
        question.kind() == QuestionKind::WhichFails || (placing && ofRectangles);
    if (listsQuestions) {
        int number = 0;
        for (const Clause& clause : workingOf(question, question.scene).code.clauses) {
            column.add(symbols("%1) %2", ++number, clause.expression), Face::Code);
        }
    }
    if (ofRectangles && (listsQuestions || question.kind() == QuestionKind::Code)) {
        column.add(phrase("Worksheet", "%1 is the width of r1, and %2 its height.")
                       .with(Variables(1).width, Variables(1).height),
                   Face::Small);
    }
    if (!question.choices.isEmpty()) {
        column.addBoxesToTick(question.choices);
    }
    switch (question.kind()) {
    case QuestionKind::Place:
        column.add(phrase("Worksheet", "Draw it, and write down where it is."));
        column.add(symbols("\nx = ______    y = ______"));
        break;
    case QuestionKind::Distance:
        column.add(phrase("Worksheet", "Draw the right triangle first."));
        column.add(symbols("\n%1 = __________", phrase("Circles", "distance")));
        break;
    case QuestionKind::FromNumbers:
        column.add(phrase("Worksheet", "Show your working. Then draw the shapes to check it."));
        break;
    case QuestionKind::Predict:
        column.add(phrase("Worksheet", "Show your working."));
        break;
    case QuestionKind::WhichFails:
    case QuestionKind::Code:
        break;
    }
}

void addQuestion(Pages& pages, qsizetype number, const Question& question, const Theme& theme)
{
    const bool grid = question.kind() != QuestionKind::Code;
    const QRect frame({Pages::width - drawingGrid.width(), 4}, drawingGrid);
    QuestionColumn column(number, grid ? frame.left() - 4 : Pages::width, theme);
    addWording(column, question);
    addAnswerSpace(column, question);
    column.addLines(
        std::max(grid ? aThirdOfAPage : 0, column.bottom() + (grid ? 0 : 3 * lineSpacing)), frame);
    if (grid) {
        Scene drawn = question.scene;
        if (question.kind() == QuestionKind::Place ||
            question.kind() == QuestionKind::FromNumbers) {
            drawn.shapes.resize(question.kind() == QuestionKind::Place ? 1 : 0);
        }
        Explanation centres{.marks = coverMarks(question)};
        for (const Shape& shape : std::as_const(drawn.shapes)) {
            centres.marks.append({.what = mark::Dot{toPointF(position(shape.figure))}});
        }
        const PairIndex pair = drawn.count() == 2 ? ordered(drawn, 0, 1) : PairIndex{0, noShape};
        column.sheet().addScene(frame, {drawn, centres, {}, pair}, theme);
    }
    pages.add(column.sheet(), std::max(column.bottom(), grid ? frame.bottom() : 0));
}

void addWorkedAnswer(Pages& pages, qsizetype number, const Question& question, const Theme& theme)
{
    constexpr int half = Pages::width / 2;
    const Scene scene = sceneAfter(question, question.key);
    const PairIndex pair = ordered(scene, 0, 1);
    const Explanation working = workingOf(question, scene);
    QuestionColumn column(number, half - 8, theme);
    addWording(column, question);
    column.add(phrase("Worksheet", "Answer: %1").with(keyText(question)), Face::Strong);
    for (const int shape : {pair.first, pair.second}) {
        column.add(numbersOf(scene.shapes[shape], fieldsOf(scene.shapes[shape].figure)),
                   Face::Small);
    }
    const QRect frame(0, column.bottom(), half - 4, 360);
    const Rectangle both = united(bounds(scene.shapes[0].figure), bounds(scene.shapes[1].figure));
    const Coord border = std::max(both.width, both.height) / 8 + 1;
    column.sheet().addScene(frame, {scene, working, {}, pair}, theme, grown(both, border, border));
    const QList<Card> rows = panelCards(working, noStep, theme, half + theme.unit(), Medium::Paper);
    column.sheet().addCards({half, 2}, rows);
    pages.add(column.sheet(), std::max(frame.bottom(), heightOf(rows) + 2));
}

/// For marking a pile of sheets: only the answers, in three columns.
void addBareAnswers(Pages& pages, const QList<Question>& questions, const Theme& theme)
{
    constexpr int columns = 3;
    constexpr int columnWidth = Pages::width / columns;
    for (qsizetype first = 0; first < questions.size(); first += columns) {
        Sheet row;
        int height = 0;
        for (qsizetype index = first; index < std::min(first + columns, questions.size());
             ++index) {
            const Question& question = questions[index];
            const Text key = spokenAnswer(question, question.key);
            const Text answer = question.kind() == QuestionKind::Place
                                    ? phrase("Worksheet", "for example %1").with(key)
                                    : key;
            const auto set = theme.typeset(symbols("%1.  %2", index + 1, answer).toString(),
                                           Face::Strong, columnWidth - questionNumberWidth);
            height =
                std::max(height, row.addText({static_cast<int>(index - first) * columnWidth, 0},
                                             set, theme));
        }
        pages.add(row, height);
    }
}

Pages startPages(const Text& title, const Text& fields, const Theme& theme)
{
    Sheet head;
    const int height = head.addText({}, theme.typeset(title.toString(), Face::Headline), theme);
    const auto line = theme.typeset(fields.toString(), Face::Body);
    head.addText({Pages::width - qCeil(line->size.width()), 8}, line, theme);
    Pages pages;
    pages.add(head, height + 4);
    return pages;
}

} // namespace

Result<void> Worksheet::addScene(const Scene& scene, std::optional<TouchRule> classRule)
{
    if (scene.count() < 2) {
        return phrase("Command",
                      "It takes two shapes to explain a collision, and this scene has %1.")
            .with(scene.count());
    }
    Scene pair = scene;
    pair.shapes.resize(2);
    pair.rule = classRule.value_or(scene.rule);
    for (Shape& shape : pair.shapes) {
        shape.colour.reset();
    }
    m_questions.append(questionAbout(pair));
    m_keys.append(QString::fromLatin1(
        QCryptographicHash::hash(sceneText(scene), QCryptographicHash::Sha256).toHex().left(12)));
    m_code.clear();
    return {};
}

void Worksheet::addSet(const QuestionSet& set)
{
    m_code = isEmpty() ? classCode(set) : QString();
    for (const Question& question : set.questions()) {
        m_keys.append(u"%1 %2"_s.arg(classCode(set)).arg(m_questions.size()));
        m_questions.append(question);
    }
}

void Worksheet::setTexts(const QMap<QString, QString>& texts)
{
    for (qsizetype index = 0; index < m_questions.size(); ++index) {
        if (const QString own = oneLine(texts.value(m_keys[index]), questionTextLimit);
            !own.isEmpty()) {
            m_questions[index].prompt = verbatim(own);
        }
    }
}

Pages Worksheet::pages() const
{
    const Theme theme(Look::Copier, 14);
    const Text title = phrase("Worksheet", "Collisions");
    Pages pages = startPages(title,
                             symbols("%1: ______________________________    %2: __________",
                                     phrase("Dialog", "Name"), phrase("Worksheet", "Class")),
                             theme);
    for (qsizetype index = 0; index < m_questions.size(); ++index) {
        addQuestion(pages, index + 1, m_questions[index], theme);
    }
    return pages;
}

QByteArray Worksheet::pdf() const
{
    return pages().pdf(phrase("Worksheet", "Collisions").toString(), footer(),
                       Theme(Look::Copier, 14));
}

QByteArray Worksheet::keyPdf() const
{
    const Theme theme(Look::Copier, 14);
    const Text title = phrase("Worksheet", "Collisions: answer key");
    Pages pages = startPages(title, {}, theme);
    addBareAnswers(pages, m_questions, theme);
    for (qsizetype index = 0; index < m_questions.size(); ++index) {
        addWorkedAnswer(pages, index + 1, m_questions[index], theme);
    }
    return pages.pdf(title.toString(), footer(), theme);
}

QString Worksheet::footer() const
{
    return m_code.isEmpty()
               ? u"Hitbox Lab"_s
               : symbols("Hitbox Lab · %1 %2", phrase("Practice", "Class code"), m_code).toString();
}

} // namespace hitbox
