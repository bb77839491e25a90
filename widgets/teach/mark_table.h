#pragma once

#include <QTableView>

namespace hitbox {

/// Draws a MarkModel's ticks and crosses, and says which keys were pressed on them.
class MarkTable : public QTableView {
    Q_OBJECT

public:
    explicit MarkTable(QWidget* parent = nullptr);

signals:
    /// Space or a double click.
    void cellPressed(const QModelIndex& index);
    void digitTyped(const QString& digit);
    void enterPressed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void updateGeometries() override;
};

} // namespace hitbox
