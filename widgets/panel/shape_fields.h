#pragma once

#include "core/scene/field.h"
#include "widgets/model/lab.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace hitbox {

class NumberField;

/// The numbers of the explained pair, a row for each shape, to read and to type in.
class ShapeFields : public QWidget {
    Q_OBJECT

public:
    explicit ShapeFields(Lab& lab, QWidget* parent = nullptr);

signals:
    void refused(const hitbox::Text& reason);
    void settled();

private:
    struct Cell {
        QLabel* label = nullptr;
        NumberField* field = nullptr;
    };

    struct Row {
        QLabel* name = nullptr;
        std::array<Cell, 4> cells;
        int shape = noShape;
        QList<Field> fields;
        QString shownName;
        Tone tone = Tone::Plain;
        bool byCentre = false;
        Course course; ///< It names the fields.
    };

    void buildRow(QGridLayout& grid, int index);
    void refresh(bool relabel);
    void refreshRow(Row& row, int index, bool relabel);
    void label(Row& row);
    void enter(const Row& row, qsizetype column, Coord value);

    Lab& m_lab;
    std::array<Row, 2> m_rows;
};

} // namespace hitbox
