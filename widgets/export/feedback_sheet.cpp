#include "widgets/export/feedback_sheet.h"

#include "widgets/export/pages.h"
#include "widgets/panel/card.h"

#include <QRegularExpression>
#include <QtMath>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

class FeedbackWriter {
public:
    void addHeading(const QString& name, const Text& mark)
    {
        Sheet head;
        const auto right = m_theme.typeset(mark.toString(), Face::Headline);
        const int markWidth = qCeil(right->size.width());
        const int height = head.addText(
            {}, m_theme.typeset(name, Face::Headline, Pages::width - markWidth - 20), m_theme);
        head.addText({Pages::width - markWidth, 0}, right, m_theme);
        m_pages.add(head, height - 8);
    }

    void add(const Text& text, Face face = Face::Body, std::optional<QColor> colour = {})
    {
        // A paragraph at a time, so that a long comment can go on to the next page.
        for (const QString& paragraph : text.toString().split(u'\n', Qt::SkipEmptyParts)) {
            Drawing drawing;
            const QRectF rect = drawing.addWords(
                {}, m_theme.typeset(oneLine(paragraph, commentLimit), face, Pages::width),
                colour.value_or(m_theme.colours().ink));
            addBlock(drawing, rect.height() - 6);
        }
    }

    void addSection(const Text& title, std::optional<QColor> colour = {})
    {
        Drawing rule;
        rule.add(item::Box{{0, 8, Pages::width, 1}, m_theme.colours().line});
        addBlock(rule, 6);
        add(title, Face::Task, colour);
    }

    void addCriterion(const Text& demand, std::optional<bool> holds)
    {
        const Colours& colours = m_theme.colours();
        const Text words = holds ? demand : phrase("Marking", "%1 (not judged)").with(demand);
        Drawing drawing;
        const QRectF rect = drawing.addWords(
            {30, 0}, m_theme.typeset(words.toString(), Face::Body, Pages::width - 30),
            holds ? colours.ink : colours.muted);
        if (holds) {
            addTickOrCross(drawing, *holds, {10, m_theme.lineHeight(Face::Body) / 2.0}, 14,
                           *holds ? colours.right : colours.wrong);
        }
        addBlock(drawing, rect.height() - 8);
    }

    void addPicture(const QImage& picture)
    {
        if (!picture.isNull()) {
            const QRectF frame(
                {0, 4}, QSizeF(picture.size()).scaled(Pages::width, 380, Qt::KeepAspectRatio));
            Drawing drawing;
            drawing.add(item::Image{frame, picture, picture.rect()});
            drawing.add(item::Box{frame, {}, {m_theme.colours().line}});
            addBlock(drawing, frame.bottom());
        }
    }

    void addFault(const CheckedWork::Cell& cell, const Text& nextStep, const QImage& picture)
    {
        addSection(verbatim(cell.symptom), m_theme.colours().wrong);
        addPicture(picture);
        add(verbatim(cell.reason));
        if (cell.line > 0) {
            add(symbols("%1:  %2", cell.place(), cell.code), Face::Code);
        }
        if (!nextStep.isEmpty()) {
            add(phrase("Marking", "Next step: %1").with(nextStep), Face::Strong);
        }
    }

    QByteArray pdf(const QString& title) const
    {
        return m_pages.pdf(title, u"Hitbox Lab"_s, m_theme);
    }

private:
    void addBlock(const Drawing& drawing, double height)
    {
        Sheet block;
        block.add({}, drawing);
        m_pages.add(block, qCeil(height));
    }

    Theme m_theme{Look::Light, 17};
    Pages m_pages;
};

void addFindings(FeedbackWriter& writer, const MarkedLearner& marked, const CheckedWork& work)
{
    QStringList said;
    for (const auto& [column, cell] : marked.faults()) {
        if (!said.contains(cell.symptom)) {
            // There are two frames: that of the start, and that of the weightiest fault.
            const bool hasOwnPicture = column.criterion == Criterion::PlayerInMiddle;
            const bool isPictured = hasOwnPicture || !said.contains(CheckedWork::firstFault);
            said << cell.symptom << (hasOwnPicture ? QString() : CheckedWork::firstFault);
            writer.addFault(cell, column.criterion ? wordsOf(*column.criterion).nextStep : Text(),
                            isPictured ? work.pictureFor(column.id) : QImage());
        }
    }
    if (!said.isEmpty()) {
        return;
    }
    // Where the teacher has overruled the lab, its other words are not printed either.
    if (work.cells.contains(CheckedWork::firstFault) && marked.learner.rulings.isEmpty()) {
        writer.addFault(work.cells[CheckedWork::firstFault], {}, work.pictureFor({}));
    } else if (work.cells.isEmpty()) {
        writer.addSection(verbatim(work.headline));
        writer.add(verbatim(work.message));
    } else {
        writer.addPicture(work.pictureFor({}));
    }
}

} // namespace

QByteArray feedbackPdf(const MarkedLearner& marked, std::optional<Decimal> mark)
{
    const Learner& learner = marked.learner;
    FeedbackWriter writer;
    writer.addHeading(learner.name,
                      mark ? symbols("%1: %2", phrase("Marking", "Mark"), *mark) : Text());
    if (!learner.work.isEmpty() || !learner.rulings.isEmpty()) {
        writer.addSection(marked.book.assignment.title);
        for (const Assignment::Column& column : marked.book.assignment.columns()) {
            writer.addCriterion(column.demand, marked.holds(column.id));
        }
    }
    if (marked.work) {
        addFindings(writer, marked, *marked.work);
    }
    for (const MarkedSubmission& result : learner.results) {
        writer.addSection(phrase("Marking", "Questions right: %1 of %2")
                              .with(result.score(), result.submission.set.count));
        QStringList missed;
        for (int index = 0; index < result.submission.set.count; ++index) {
            missed += result.markings.value(index).right ? QStringList()
                                                         : QStringList{QString::number(index + 1)};
        }
        if (!missed.isEmpty()) {
            writer.add(phrase("Marking", "Look again at: %1").with(missed.join(u", "_s)));
        }
    }
    if (!learner.comment.trimmed().isEmpty()) {
        writer.addSection(phrase("Marking", "From your teacher"));
        writer.add(verbatim(learner.comment));
    }
    return writer.pdf(learner.name);
}

QString freeFileName(const QString& name, QStringList& taken)
{
    static const QRegularExpression refused(
        uR"([\\/:*?"<>|]|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)))"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString own = oneLine(name, 100).replace(refused, u"_"_s);
    QString free = own;
    for (int number = 2; taken.contains(free, Qt::CaseInsensitive); ++number) {
        free = u"%1 (%2)"_s.arg(own, QString::number(number));
    }
    taken.append(free);
    return free;
}

} // namespace hitbox
