#pragma once

#include "core/text/text.h"

#include <QMenu>

namespace hitbox {

class ClassDocument;
class ClassFiles;

/// The menu that writes a class's feedback sheets, its marks, and its answers to each question.
class ClassExports : public QMenu {
    Q_OBJECT

public:
    ClassExports(const ClassDocument& document, const ClassFiles& files, QWidget* owner);

signals:
    void succeeded(const hitbox::Text& message);
    void refused(const hitbox::Text& reason);

private:
    bool mayExportNow();
    void writeSheets();
    void writeCsv(const QString& suffix, const QByteArray& csv);

    const ClassDocument& m_document;
    const ClassFiles& m_files;
};

} // namespace hitbox
