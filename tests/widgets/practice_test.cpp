#include "core/learning/class_code.h"
#include "core/learning/feedback.h"
#include "core/learning/result_file.h"
#include "core/learning/round.h"
#include "tests/support/class_window.h"
#include "tests/support/learn_window.h"
#include "tests/support/legibility.h"
#include "tests/support/modal_script.h"
#include "widgets/panel/number_field.h"
#include "widgets/stage/question_strip.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

void join(LabWindow& lab, const QString& code)
{
    openPractice(lab);
    const ModalScript script({code});
    clickOn(lab, "Practice", "Enter a class &code…");
    lab.activate();
}

void give(LabWindow& lab, const Question& question, const QString& answer)
{
    if (const Choice* choice = question.choice(answer)) {
        lab.click(choice->label.toString());
    } else if (question.kind() == QuestionKind::Distance) {
        lab.type(phrase("Circles", "distance").toString(),
                 spokenAnswer(question, answer).toString());
    } else {
        place(lab, question.scene.shapes[1].figure,
              position(sceneAfter(question, answer).shapes[1].figure));
        clickOn(lab, "Practice", "Check my answer");
    }
}

QString aWrongAnswer(const Question& question)
{
    if (question.choices.isEmpty()) {
        return question.kind() == QuestionKind::Place
                   ? placeAnswer(position(question.scene.shapes[1].figure))
                   : QString::number(mistakenDistances(question.pair())[0].value);
    }
    return question.choices[question.choices[0].id == question.key ? 1 : 0].id;
}

} // namespace

class PracticeTest : public GuiTest {
    Q_OBJECT

private slots:
    void theClassCodeFollowsTheNumberAsItIsTyped()
    {
        LabWindow lab;
        lab.click(u"Class"_s);
        lab.click(lab.visible<NumberField>(u"count"_s));
        lab.key(Qt::Key_A, Qt::ControlModifier);
        lab.key(Qt::Key_7);
        QCOMPARE(readClassCode(lab.visible<QLabel>(u"classCode"_s)->text())->count, 7);
    }
    void aResultGoesFromLearnerToTeacher()
    {
        const QTemporaryDir handedIn;
        QString code;
        {
            LabWindow teacher;
            teacher.click(u"Class"_s);
            teacher.type(u"Number of questions"_s, u"12"_s);
            code = teacher.visible<QLabel>(u"classCode"_s)->text();
        }
        const QList<Question> questions = readClassCode(code)->questions();
        QCOMPARE(questions.size(), 12);
        {
            LabWindow learner(Language::Portuguese);
            join(learner, code.toLower());
            for (const Question& question : questions) {
                const bool slip = &question == &questions[2];
                give(learner, question, slip ? aWrongAnswer(question) : question.key);
                QVERIFY2(taskText(learner).contains(slip ? u"Você somou dx e dy?" : u"|Certo!"),
                         qPrintable(code + taskText(learner)));
                learner.key(Qt::Key_Return);
            }
            QVERIFY(taskText(learner).contains(u"Acertos: 11 de 12."));
            const ModalScript script({u"João <b>"_s, handedIn.filePath(u"joão"_s)});
            learner.click(u"Salvar meu resultado…"_s);
            learner.activate();
            learner.click(u"Próximo"_s);
            QVERIFY(taskText(learner).contains(u"questão 1 de 5|Qual é a distância"));
        }
        writeFile(handedIn.filePath(u"kapot.hitbox-result"_s), "{");

        LabWindow teacher(Language::Dutch);
        dropHandIns(teacher, handedIn.path());
        QCOMPARE(markTable(teacher), u"João <b> 11/12");
        QVERIFY(teacher.visible<QPlainTextEdit>(u"notes"_s)
                    ->toPlainText()
                    .contains(u"kapot.hitbox-result"));
        const ModalScript script({teacher.path(u"klas"_s)});
        teacher.choose(u"Antwoorden per opgave als CSV"_s);
        QVERIFY(QString::fromUtf8(contentsOf(teacher.path(u"klas.csv"_s)))
                    .contains(u"\"João <b>\";\"%1\";\"11\";\"1\";\"1\";\"0\""_s.arg(code)));

        teacher.click(u"Bespreken"_s);
        QVERIFY(taskText(teacher).startsWith(u"Opgave 3 ging fout: 1 van 1|"));
        teacher.click(teacher.visible<QTreeWidget>()->viewport());
        teacher.key(Qt::Key_Home);
        teacher.key(Qt::Key_Down);
        QVERIFY2(taskText(teacher).contains(u"dx en dy opgeteld"), qPrintable(taskText(teacher)));
        QCOMPARE(illegibleTexts(teacher.window()).join(u'\n'), u"");
    }

    void aRoundHasHintsARetryAndAnEnd()
    {
        LabWindow lab;
        openPractice(lab);
        const auto question = [&] { return lab.visible<QuestionStrip>()->question(); };
        lab.key(Qt::Key_F6);
        QVERIFY(taskText(lab).endsWith(hintFor(question()).toString()));
        const Scene missed = question().scene;
        give(lab, question(), aWrongAnswer(question()));
        lab.click(u"Try again with other numbers"_s);
        QVERIFY(question().scene != missed &&
                taskText(lab).contains(u"question 1 of 5 · this kind once more"));
        for (int answered = 0; answered < Round::length; ++answered) {
            give(lab, question(), question().key);
            lab.key(Qt::Key_F8);
        }
        QVERIFY2(taskText(lab).contains(u"Right at the first try: 4 of 5.") &&
                     taskText(lab).endsWith(u"You go up to level 2."),
                 qPrintable(taskText(lab)));
        QVERIFY(progressOnTheMap(lab, 9).endsWith(u"level 2"));
    }

    void thePlaceWhereTheShapesMeetIsCoveredUntilTheAnswer()
    {
        LabWindow lab;
        join(lab, classCode({1, 5}));
        QVERIFY(lab.canvasLabels().contains(u"?"));
        lab.click(u"YES"_s);
        QVERIFY(!lab.canvasLabels().contains(u"?"));
    }

    void everyKindOfQuestionAndItsFeedbackFitsInEachLanguage()
    {
        for (const Language language : allLanguages) {
            const QuestionSet set{static_cast<Coord>(language), 30, Coverage::Both,
                                  language == Language::Dutch};
            LabWindow lab(language);
            join(lab, classCode(set));
            for (const Question& question : set.questions()) {
                QVERIFY(taskText(lab).contains(question.rule().toString()));
                QCOMPARE(illegibleTexts(lab.window()).join(u'\n'), u"");
                give(lab, question, aWrongAnswer(question));
                QVERIFY(taskText(lab).endsWith(
                    feedbackOn(question, aWrongAnswer(question)).reason.toString()));
                QCOMPARE(illegibleTexts(lab.window()).join(u'\n'), u"");
                lab.key(Qt::Key_F8);
            }
        }
    }

    void nothingGivesTheAnswerAwayOrChangesTheQuestion()
    {
        const QuestionSet set{1, 10};
        LabWindow lab;
        join(lab, classCode(set));
        for (const Question& question : set.questions()) {
            const Shape& first = question.scene.shapes[0];
            lab.click(lab.cards().last());
            lab.drag(position(first.figure), position(first.figure) + Point{1, 1});
            lab.key(Qt::Key_Space);
            lab.type(u"x of "_s + first.name, u"1"_s);
            QCOMPARE(lab.positionOf(first.name), placeAnswer(position(first.figure)));
            QVERIFY(!lab.panelText().contains(u"COLLISION") && !lab.answers().contains(u"NO"));
            QCOMPARE(lab.canvasLabels().isEmpty(), question.kind() == QuestionKind::FromNumbers);
            lab.key(Qt::Key_R, Qt::ControlModifier);
            give(lab, question, question.key);
            QVERIFY(lab.verdict().contains(u"COLLISION") && taskText(lab).contains(u"|Right!"));
            lab.key(Qt::Key_F8);
        }
    }

    void answersSurviveARestartAndABadCodeOrNumberIsRefused()
    {
        const QTemporaryDir home;
        const QuestionSet set{.seed = 4, .count = 5, .firstEdition = true};
        {
            LabWindow lab(Language::English, home.path());
            lab.preferences().setLanguage(Language::English);
            join(lab, classCode(set));
            for (const Question& question : set.questions().first(2)) {
                give(lab, question, question.key);
                lab.key(Qt::Key_F8);
            }
        }
        LabWindow lab(Language::English, home.path());
        openPractice(lab);
        lab.type(u"distance"_s, u"five"_s);
        QVERIFY(lab.notice().startsWith(u"Type a number"));
        const ModalScript script({u"BBB-BBB"_s, classCode({5, 5}), u"Cancel"_s});
        lab.click(u"Enter a class code…"_s);
        QVERIFY(script.said().contains(u"is not a class code") &&
                script.said().contains(u"Save your answers"));
        QVERIFY(taskText(lab).contains(classCode(set) + u" · question 3 of 5"_s));
    }

    void theMenusGiveAWorksheetWithItsKeyAndTheGuide()
    {
        LabWindow lab;
        lab.click(u"Class"_s);
        lab.click(u"Worksheet"_s);
        {
            const ModalScript script({lab.path(u"week 3"_s)});
            lab.click(u"Save as PDF, with a key…"_s);
            lab.activate();
        }
        QCOMPARE(lab.notice(), u"Saved as week 3.pdf, with the key in week 3-key.pdf.");
        QVERIFY(contentsOf(lab.path(u"week 3-key.pdf"_s)).startsWith("%PDF"));

        lab.choose(u"Teacher's guide"_s);
        QVERIFY(lab.visible<QTextBrowser>()->toPlainText().contains(u"from the four questions"));
        lab.pick(u"language"_s, u"Nederlands"_s);
        QVERIFY(
            lab.visible<QTextBrowser>()->toPlainText().contains(u"Wat het model vereenvoudigt"));
    }
};

QTEST_MAIN(PracticeTest)
#include "practice_test.moc"
