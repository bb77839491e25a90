#include "widgets/panel/shape_fields.h"

#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/panel/number_field.h"

#include <QGridLayout>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace hitbox {

ShapeFields::ShapeFields(Lab& lab, QWidget* parent) : QWidget(parent), m_lab(lab)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 6, 8, 6);
    grid->setHorizontalSpacing(5);
    grid->setVerticalSpacing(4);
    buildRow(*grid, 0);
    buildRow(*grid, 1);
    grid->setColumnStretch(grid->columnCount(), 1);

    connect(&lab, &Lab::changed, this, [this] { refresh(false); });
    for (const auto type : {QEvent::LanguageChange, QEvent::PaletteChange, QEvent::FontChange}) {
        keepUpToDate(this, type, [this] { refresh(true); });
    }
}

void ShapeFields::buildRow(QGridLayout& grid, int index)
{
    Row& row = m_rows.at(index);
    row.name = new QLabel(this);
    row.name->setTextFormat(Qt::PlainText);
    grid.addWidget(row.name, index, 0);
    for (int column = 0; column < std::ssize(row.cells); ++column) {
        Cell& cell = row.cells.at(column);
        cell = {new QLabel(this), new NumberField(this)};
        cell.label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        cell.label->setContentsMargins(6, 0, 0, 0);
        // A row with nothing to show keeps its height, so that the canvas keeps its size.
        QSizePolicy policy = cell.field->sizePolicy();
        policy.setRetainSizeWhenHidden(column == 0);
        cell.field->setSizePolicy(policy);
        grid.addWidget(cell.label, index, 1 + 2 * column);
        grid.addWidget(cell.field, index, 2 + 2 * column);
        connect(cell.field, &NumberField::entered, this,
                [this, &row, column](Coord value) { enter(row, column, value); });
        connect(cell.field, &NumberField::refused, this,
                [this, field = cell.field](const Text& reason) {
                    emit refused(symbols("%1: %2", field->accessibleName(), reason));
                });
        connect(cell.field, &NumberField::settled, this, &ShapeFields::settled);
    }
}

void ShapeFields::refresh(bool relabel)
{
    const Scene& scene = m_lab.scene();
    const PairIndex pair = m_lab.pair().isValid() ? m_lab.pair() : PairIndex{0, noShape};
    for (const Tone tone : {Tone::First, Tone::Second}) {
        Row& row = m_rows.at(tone == Tone::First ? 0 : 1);
        row.shape = tone == Tone::First ? pair.first : pair.second;
        const Shape* shape = scene.has(row.shape) ? &scene.shapes[row.shape] : nullptr;
        const QList<Field> fields = shape ? fieldsOf(shape->figure) : QList<Field>();
        const QString name = shape ? shape->label() : QString();
        if (relabel || fields != row.fields || name != row.shownName) {
            row.fields = fields;
            row.shownName = name;
            label(row, tone);
        }
        for (qsizetype column = 0; column < fields.size(); ++column) {
            row.cells.at(column).field->setValue(valueOf(*shape, fields[column]));
        }
    }
}

void ShapeFields::label(Row& row, Tone tone)
{
    const Theme& theme = Theme::of(*this);
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, theme.colour(tone));
    row.name->setPalette(colours);
    row.name->setFont(theme.font(Face::Strong));
    row.name->setText(
        row.name->fontMetrics().elidedText(row.shownName, Qt::ElideRight, 10 * theme.unit()));
    for (qsizetype column = 0; column < std::ssize(row.cells); ++column) {
        const Cell& cell = row.cells.at(column);
        const bool used = column < row.fields.size();
        cell.label->setVisible(used);
        cell.field->setVisible(used);
        if (used) {
            const Field field = row.fields[column];
            cell.label->setText(nameOf(field).toString());
            cell.field->setRange(rangeOf(field));
            cell.field->setAccessibleName(
                phrase("Field", "%1 of %2").with(nameOf(field), row.shownName).toString());
        }
    }
}

void ShapeFields::enter(const Row& row, qsizetype column, Coord value)
{
    const int shape = row.shape;
    Scene scene = m_lab.scene();
    if (scene.has(shape) && column < row.fields.size()) {
        setValue(scene.shapes[shape], row.fields[column], value);
        m_lab.select(shape);
        m_lab.document().edit(scene);
    }
}

} // namespace hitbox
