#include "widgets/panel/shape_fields.h"

#include "core/scene/corners.h"
#include "core/topics/vocabulary.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/look/theme.h"
#include "widgets/panel/number_field.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace hitbox {

ShapeFields::ShapeFields(Lab& lab, QWidget* parent) : QWidget(parent), m_lab(lab)
{
    auto* grid = new QGridLayout(this);
    setPadding(grid, {12, 4, 8, 4}, 3);

    buildRow(*grid, 0);
    buildRow(*grid, 1);
    grid->setColumnStretch(grid->columnCount(), 1);

    connect(&lab, &Lab::changed, this, [this] { refresh(false); });
    connect(
        qApp, &QApplication::focusChanged, this, [this] { refresh(false); }, Qt::QueuedConnection);
    for (const auto type :
         {QEvent::Show, QEvent::LanguageChange, QEvent::PaletteChange, QEvent::FontChange}) {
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
    if (!isVisible() && !relabel) {
        return;
    }
    const PairIndex pair = m_lab.pair().isValid() ? m_lab.pair() : PairIndex{0, noShape};
    // A typed number may bring another neighbour nearest. The rows stay put while they are in use.
    const bool inUse = isAncestorOf(QApplication::focusWidget()) && m_lab.scene().count() > 2 &&
                       m_lab.selected() != noShape &&
                       PairIndex{m_rows[0].shape, m_rows[1].shape}.contains(m_lab.selected());
    refreshRow(m_rows[0], inUse ? m_rows[0].shape : pair.first, relabel);
    refreshRow(m_rows[1], inUse ? m_rows[1].shape : pair.second, relabel);
}

void ShapeFields::refreshRow(Row& row, int index, bool relabel)
{
    const Shape* shape = m_lab.scene().has(index) ? &m_lab.scene().shapes[index] : nullptr;
    Row now = row;
    now.shape = index;
    now.fields = shape ? fieldsOf(shape->figure) : QList<Field>();
    const Lab::Mode mode = m_lab.mode();
    if (shape && mode.showsSpeedOf(index)) {
        now.fields = {Field::X, Field::Y, Field::SpeedX, Field::SpeedY};
    }
    now.shownName = shape ? shape->label() : QString();
    now.tone = index == m_lab.pair().second ? Tone::Second : Tone::First;
    now.byCentre = m_lab.topic().byCentre && shape;
    now.course = installedCourse();
    relabel = relabel || now.course != row.course ||
              std::tie(now.fields, now.shownName, now.tone, now.byCentre) !=
                  std::tie(row.fields, row.shownName, row.tone, row.byCentre);
    row = now;
    if (relabel) {
        label(row);
    }
    for (qsizetype column = 0; shape && column < row.fields.size(); ++column) {
        const Coord span = row.byCentre && column < 2 ? valueOf(*shape, row.fields[column + 2]) : 0;
        NumberField* field = row.cells.at(column).field;
        field->setValue(valueOf(*shape, row.fields[column]), span);
        if (const bool free = column < 2 ? mode.mayMove(index) : mode.mayResize();
            field->isReadOnly() == free) {
            field->setReadOnly(!free);
            field->setFrame(free);
        }
    }
}

void ShapeFields::label(Row& row)
{
    const Theme& theme = Theme::current();
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, theme.colour(row.tone));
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
            const Text name = row.byCentre && column < 2
                                  ? centreVariable(column == 0 ? Axis::X : Axis::Y)
                                  : courseNameOf(field);
            cell.label->setText(name.toString());
            cell.field->setRange(rangeOf(field));
            cell.field->setAccessibleName(
                phrase("Field", "%1 of %2").with(name, row.shownName).toString());
        }
    }
}

void ShapeFields::enter(const Row& row, qsizetype column, Coord value)
{
    const int shape = row.shape;
    Scene scene = m_lab.scene();
    if (!row.cells.at(column).field->isReadOnly() && scene.has(shape) &&
        column < row.fields.size()) {
        Shape& edited = scene.shapes[shape];
        if (row.byCentre && column >= 2) {
            // A new size keeps the centre where it is, to within a half.
            const Field start = row.fields[column - 2];
            setValue(edited, start,
                     rangeOf(start).clamp(valueOf(edited, start) +
                                          valueOf(edited, row.fields[column]) / 2 - value / 2));
        }
        setValue(edited, row.fields[column], value);
        if (const auto sound = checkEnds(edited.figure); !sound) {
            refresh(true);
            emit refused(sound.problem());
            return;
        }
        if (column < 2) {
            edited = m_lab.placed(m_lab.scene().shapes[shape], edited.figure);
        }
        m_lab.select(shape);
        m_lab.document().edit(scene);
    }
}

} // namespace hitbox
