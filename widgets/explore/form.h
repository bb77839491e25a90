#pragma once

#include "core/text/text.h"

#include <QDialog>

#include <functional>

class QFormLayout;
class QLineEdit;

namespace hitbox {

/// Fields to type in, which stays open with a reason while what was typed will not do.
class Form : public QDialog {
    Q_OBJECT

public:
    Form(QWidget* parent, const Text& title);

    QLineEdit* addField(const Text& label, const QString& text);
    /// `check` gives the problem, if there is one.
    bool run(const std::function<Text()>& check);

private:
    QFormLayout* m_rows;
};

} // namespace hitbox
