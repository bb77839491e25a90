#pragma once

#include "core/projects/edit.h"
#include "core/topics/code/code.h"

#include <QPlainTextEdit>

namespace hitbox {

class Highlighter;

/// A plain editor with colours, line numbers and a marked line. Where tabs and spaces are mixed,
/// it shows both.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget* parent = nullptr);

    /// With its no-break spaces, which toPlainText() would hide from the check.
    QString code() const;
    void setDialect(Dialect dialect);
    /// Counting from 1; 0 for none. Each of `stretches` is underlined too. The next edit takes the
    /// marks away.
    void markLine(int line, const QList<Edit>& stretches = {});
    /// As one edit, which can be undone.
    void replaceText(const QString& text);

signals:
    void mixedIndentationChanged(bool mixed);
    void pasted(qsizetype length);
    void refused(const hitbox::Text& reason);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void indent();
    void outdentForBrace();
    void layOutGutter();
    void paintGutter();
    void showWhiteSpaceIfMixed();

    QWidget* m_gutter;
    Highlighter* m_highlighter;
    int m_markedLine = 0;
    bool m_mixed = false;
};

} // namespace hitbox
