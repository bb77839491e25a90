#include "core/activities/frame.h"
#include "core/scene/field.h"
#include "core/topics/parts/laser.h"
#include "tests/support/monkey.h"
#include "widgets/panel/number_field.h"

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

constexpr int eventsPerWindow = 5000;

int setting(const char* name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

/// The outline of a shape, as the canvas draws it. Absent if there is none in the right place.
std::optional<Stroke> outlineAt(const Canvas& canvas, const QRectF& box, bool round)
{
    for (const Drawing::Item& item : canvas.drawing().items()) {
        if (const auto* disc = std::get_if<item::Disc>(&item);
            disc && round && disc->stroke.colour.isValid() && disc->centre == box.center() &&
            qFuzzyCompare(2 * disc->radius, box.width())) {
            return disc->stroke;
        }
        if (const auto* drawn = std::get_if<item::Box>(&item);
            drawn && !round && drawn->stroke.colour.isValid() && drawn->rect == box) {
            return drawn->stroke;
        }
    }
    return std::nullopt;
}

/// What the core says of the scene on show, against what the window shows of it.
class Agreement {
public:
    explicit Agreement(const LabWindow& window) : m_window(window) {}

    int verdictsCompared = 0;
    int shapesCompared = 0;

    QString fault()
    {
        const auto* canvas = m_window.visible<Canvas>();
        if (!canvas || !canvas->lab().pair().isValid() || !m_window.visible<QWidget>(u"rows"_s)) {
            return {};
        }
        const Lab& lab = canvas->lab();
        Pair pair = pairAt(lab.scene(), lab.pair());
        if (lab.inherits("hitbox::Game") && !lab.mode().editable) {
            pair.rule = ruleInPlay(lab.scene());
        }
        const bool hit = collides(relation(pair.first.figure, pair.second.figure), pair.rule);
        QString found = faultInPanel(lab, pair, hit);
        for (const Shape* shape : {&pair.first, &pair.second}) {
            if (std::holds_alternative<Polygon>(shape->figure) && flawOf(shape->figure.corners())) {
                found += shape->name + u" has a dent; "_s;
            }
            found += faultInPicture(*canvas, *shape, hit) + faultInFields(lab, *shape);
        }
        return found;
    }

private:
    QString faultInPanel(const Lab& lab, const Pair& pair, bool hit)
    {
        const QList<DrawingWidget*> cards = m_window.cards();
        QStringList words;
        if (!cards.isEmpty()) {
            std::ranges::transform(cards.first()->drawing().words(), std::back_inserter(words),
                                   &item::Words::text);
        }
        const auto says = [&](bool collision) {
            return words.indexOf(Verdict{.collides = collision}.headline().toString());
        };
        if (!lab.explanation().verdict) {
            return says(true) < 0 && says(false) < 0 ? QString() : u"a hidden verdict shows; "_s;
        }
        if (lab.inherits("hitbox::Trial") ||
            !lab.explanation().verdict.value_or(Verdict()).instead.isEmpty()) {
            // Where shapes only touch, Check code accepts either answer.
            const bool touching =
                relation(pair.first.figure, pair.second.figure) == Relation::Touching;
            return !touching && says(!hit) >= 0 && says(hit) < 0
                       ? u"only the wrong verdict shows: "_s + words.join(u' ')
                       : QString();
        }
        ++verdictsCompared;
        if (lab.inherits("hitbox::Game") &&
            words.contains(phrase("Passing", "Once per frame").toString())) {
            // A pair that passed through: the path met, and this frame does not.
            return !hit && says(true) >= 0 && says(false) > says(true)
                       ? QString()
                       : u"a missed hit reads "_s + words.join(u' ');
        }
        // Of two verdicts side by side, the truth comes first.
        if (says(hit) < 0 || (says(!hit) >= 0 && says(!hit) < says(hit))) {
            return u"the panel says "_s + words.join(u' ') + u"; "_s;
        }
        if (lab.topic().id != u"questions" || lab.explanation().steps.isEmpty()) {
            return {};
        }
        QStringList answers;
        for (const bool yes :
             fourQuestions(bounds(pair.first.figure), bounds(pair.second.figure), pair.rule)) {
            answers.append(yesOrNo(yes).toString());
        }
        return m_window.answers().startsWith(answers.join(u' '))
                   ? QString()
                   : u"the rows say "_s + m_window.panelText();
    }

    QString faultInPicture(const Canvas& canvas, const Shape& shape, bool hit)
    {
        const Lab& lab = canvas.lab();
        const QRectF box = canvas.viewport().toScreen(bounds(shape.figure));
        if (!lab.mode().shapes || shape.figure.facts().byCorners ||
            !canvas.viewport().area().contains(box) || std::min(box.width(), box.height()) < 9) {
            return {};
        }
        ++shapesCompared;
        const auto outline = outlineAt(canvas, box, ghostOf(shape.figure).round);
        if (!outline) {
            return shape.name + u" is not drawn where it is; "_s;
        }
        // In a game a hit shows once it has been tested, and in a crowd it may be with a third
        // shape.
        const bool marked = outline->colour == Theme::current().colours().hit;
        const bool exact =
            lab.scene().count() == 2 && !beamOf(lab.scene()) && !lab.inherits("hitbox::Game");
        return exact && marked != (hit && lab.explanation().verdict)
                   ? shape.name + u" is marked wrongly among "_s +
                         m_window.canvasLabels().join(u',')
                   : QString();
    }

    QString faultInFields(const Lab& lab, const Shape& shape) const
    {
        const QString name =
            phrase("Field", "%1 of %2").with(nameOf(Field::X), shape.label()).toString();
        const QString x = QString::number(position(shape.figure).x);
        for (const NumberField* field :
             m_window.visible<Canvas>()->window()->findChildren<NumberField*>()) {
            if (field->isVisible() && !field->isModified() && lab.scene().count() == 2 &&
                field->accessibleName() == name && field->text() != x) {
                return u"%1 reads %2 and not %3; "_s.arg(name, field->text(), x);
            }
        }
        return {};
    }

    const LabWindow& m_window;
};

} // namespace

/// HITBOX_MONKEY_EVENTS and HITBOX_MONKEY_SEED make it longer, or different.
class MonkeyTest : public GuiTest {
    Q_OBJECT

private slots:
    /// A monkey also presses keys where nothing takes them.
    void init()
    {
        QTest::failOnWarning(
            QRegularExpression(u"^(?!This plugin does not support|Keyboard event not accepted)"_s));
    }

    void canvasPanelAndCoreAlwaysAgree_data()
    {
        QTest::addColumn<int>("seed");
        const int first = setting("HITBOX_MONKEY_SEED", 1);
        for (int run = 0;
             run < setting("HITBOX_MONKEY_EVENTS", 2 * eventsPerWindow) / eventsPerWindow; ++run) {
            QTest::addRow("seed %d", first + run) << first + run;
        }
    }

    void canvasPanelAndCoreAlwaysAgree()
    {
        QFETCH(int, seed);
        LabWindow lab;
        Monkey monkey(lab, seed, 4);
        Agreement agreement(lab);
        for (int event = 0; event < eventsPerWindow; ++event) {
            monkey.act();
            const QString fault = agreement.fault();
            QVERIFY2(fault.isEmpty(), qPrintable(u"event %1: %2 after %3"_s.arg(
                                          QString::number(event), fault, monkey.trail())));
        }
        QVERIFY(agreement.verdictsCompared > eventsPerWindow / 20 &&
                agreement.shapesCompared > eventsPerWindow / 20);
    }

    void filesAndDialogsBreakNothing()
    {
        LabWindow lab;
        Monkey monkey(lab, setting("HITBOX_MONKEY_SEED", 1), 500);
        Agreement agreement(lab);
        for (int event = 0; event < setting("HITBOX_MONKEY_EVENTS", 2 * eventsPerWindow) / 20;
             ++event) {
            monkey.act();
            const QString fault = agreement.fault();
            QVERIFY2(fault.isEmpty(), qPrintable(fault + monkey.trail()));
        }
        QVERIFY2(monkey.pressed().size() > 5, qPrintable(monkey.pressed().keys().join(u' ')));
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
