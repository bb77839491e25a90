#include "widgets/editor/code_editor.h"

#include "core/projects/hand_ins.h"
#include "core/projects/tokens.h"
#include "widgets/look/theme.h"

#include <QMimeData>
#include <QPainter>
#include <QSyntaxHighlighter>

using namespace Qt::StringLiterals;

namespace hitbox {

class Highlighter : public QSyntaxHighlighter {
public:
    explicit Highlighter(QPlainTextEdit& editor) : QSyntaxHighlighter(editor.document()) {}

    Dialect dialect = Dialect::Python;

protected:
    void highlightBlock(const QString& text) override
    {
        // A block's state is the comment or long string that is still open at its end.
        static const std::array<std::pair<QString, QString>, 3> pairs{
            {{u"/*"_s, u"*/"_s}, {u"'''"_s, u"'''"_s}, {uR"(""")"_s, uR"(""")"_s}}};
        const QString opening =
            previousBlockState() > 0 ? pairs.at(previousBlockState() - 1).first + u' ' : QString();
        const QString line = opening + text;
        setCurrentBlockState(0);
        for (const Token& token : tokenise(line, dialect)) {
            const qsizetype start = std::max<qsizetype>(0, token.start - opening.size());
            setFormat(static_cast<int>(start),
                      static_cast<int>(token.start + token.length - opening.size() - start),
                      colourOf(token));
            const QStringView whole = QStringView(line).sliced(token.start, token.length);
            for (int index = 0; index < std::ssize(pairs); ++index) {
                const auto& [open, close] = pairs.at(index);
                if (whole.startsWith(open) && !whole.sliced(open.size()).endsWith(close)) {
                    setCurrentBlockState(index + 1);
                }
            }
        }
    }

private:
    QColor colourOf(const Token& token) const
    {
        const Colours& colours = Theme::current().colours();
        switch (token.kind) {
        case Token::Kind::Name:
            return isKeyword(token.text, dialect) ? colours.distance : colours.ink;
        case Token::Kind::Number:
            return colours.first;
        case Token::Kind::String:
            return colours.second;
        case Token::Kind::Comment:
            return colours.muted;
        case Token::Kind::Symbol:
            break;
        }
        return colours.ink;
    }
};

CodeEditor::CodeEditor(QWidget* parent)
    : QPlainTextEdit(parent), m_gutter(new QWidget(this)), m_highlighter(new Highlighter(*this))
{
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true); // But for a plain Tab, which event() turns into spaces.
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::layOutGutter);
    connect(document(), &QTextDocument::contentsChange, this, [this] { markLine(0); });
    connect(this, &QPlainTextEdit::textChanged, this, &CodeEditor::showWhiteSpaceIfMixed,
            Qt::QueuedConnection);
}

QString CodeEditor::code() const
{
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
}

void CodeEditor::insertFromMimeData(const QMimeData* source)
{
    const qsizetype length = source->text().size();
    if (document()->characterCount() - textCursor().selectedText().size() + length > sourceLimit) {
        emit refused(sourceTooLong());
        return;
    }
    QPlainTextEdit::insertFromMimeData(source);
    emit pasted(length);
}

/// A file that is dropped here is for the window to open.
bool CodeEditor::canInsertFromMimeData(const QMimeData* source) const
{
    return !source->hasUrls() && QPlainTextEdit::canInsertFromMimeData(source);
}

void CodeEditor::setDialect(Dialect dialect)
{
    if (std::exchange(m_highlighter->dialect, dialect) != dialect) {
        m_highlighter->rehighlight();
    }
}

void CodeEditor::markLine(int line, const QList<Edit>& stretches)
{
    if (std::exchange(m_markedLine, line) == 0 && line == 0 && stretches.isEmpty()) {
        return;
    }
    QList<QTextEdit::ExtraSelection> marks;
    if (const QTextBlock block = document()->findBlockByNumber(line - 1);
        line > 0 && block.isValid()) {
        const Theme& theme = Theme::current();
        QTextEdit::ExtraSelection mark{QTextCursor(block)};
        mark.format.setBackground(theme.colours().lit);
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        marks.append(mark);
        setTextCursor(mark.cursor);
    }
    for (const Edit& stretch : stretches) {
        QTextEdit::ExtraSelection mark{QTextCursor(document())};
        mark.cursor.setPosition(static_cast<int>(stretch.start));
        mark.cursor.setPosition(static_cast<int>(stretch.end), QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(Theme::current().colours().wrong);
        mark.format.setBackground(Theme::current().tint(Theme::current().colours().wrong));
        marks.append(mark);
    }
    setExtraSelections(marks);
}

void CodeEditor::replaceText(const QString& text)
{
    const int line = textCursor().blockNumber();
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.insertText(text);
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::min(line, blockCount() - 1))));
}

bool CodeEditor::event(QEvent* event)
{
    if (event->type() == QEvent::KeyPress && !isReadOnly() &&
        static_cast<QKeyEvent*>(event)->keyCombination() == QKeyCombination(Qt::Key_Tab)) {
        indent();
        return true;
    }
    const bool handled = QPlainTextEdit::event(event);
    switch (event->type()) {
    case QEvent::Show:
    case QEvent::FontChange:
        document()->setDefaultFont(Theme::current().font(Face::Code));
        setTabStopDistance(4 * QFontMetricsF(document()->defaultFont()).horizontalAdvance(u' '));
        [[fallthrough]];
    case QEvent::Resize:
        layOutGutter();
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        m_gutter->update();
        break;
    case QEvent::PaletteChange:
        m_highlighter->rehighlight();
        break;
    default:
        break;
    }
    return handled;
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !isReadOnly()) {
        focusNextChild(); // Tab indents here, so this is the way out.
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        return;
    }
    if (!isReadOnly() && event->text() == u"}") {
        outdentForBrace();
    }
    if (isReadOnly() || event->key() != Qt::Key_Return || event->modifiers() != Qt::NoModifier) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const QString code = before.trimmed();
    QString lead = code.isEmpty() ? before : before.left(before.indexOf(code));
    if (code.endsWith(u':') || code.endsWith(u'{')) {
        lead += lead.contains(u'\t') ? u"\t"_s : QString(code.endsWith(u':') ? 4 : 2, u' ');
    }
    insertPlainText(u'\n' + lead);
    ensureCursorVisible();
}

/// At the cursor, or every line of the selection.
void CodeEditor::indent()
{
    const QString spaces(4, u' ');
    QTextCursor cursor = textCursor();
    if (!cursor.hasSelection()) {
        cursor.insertText(spaces);
        return;
    }
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart());
         block.isValid() && block.position() < cursor.selectionEnd(); block = block.next()) {
        QTextCursor(block).insertText(spaces);
    }
    cursor.endEditBlock();
}

/// A brace that starts a line goes under the line that opened it.
void CodeEditor::outdentForBrace()
{
    QTextCursor cursor = textCursor();
    if (cursor.hasSelection() || !cursor.block().text().trimmed().isEmpty()) {
        return;
    }
    qsizetype open = 0;
    for (QTextBlock block = cursor.block().previous(); block.isValid(); block = block.previous()) {
        const QString line = block.text();
        open += line.count(u'{') - line.count(u'}');
        if (open > 0 ||
            (open == 0 && line.trimmed().startsWith(u'}') && line.trimmed().endsWith(u'{'))) {
            cursor.select(QTextCursor::LineUnderCursor);
            cursor.insertText(line.left(line.indexOf(line.trimmed())));
            return;
        }
    }
}

void CodeEditor::layOutGutter()
{
    const int width = QFontMetrics(document()->defaultFont())
                          .horizontalAdvance(u"→0"_s + QString::number(blockCount())) +
                      8;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void CodeEditor::paintGutter()
{
    const Colours& colours = Theme::current().colours();
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), colours.window);
    if (hasFocus()) {
        painter.fillRect(0, 0, 3, height(), colours.first);
    }
    painter.setFont(document()->defaultFont());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height()) {
            break;
        }
        const bool marked = block.blockNumber() + 1 == m_markedLine;
        painter.setPen(marked ? colours.wrong : colours.muted);
        painter.drawText(QRectF(0, line.top(), m_gutter->width() - 5, line.height()),
                         Qt::AlignRight,
                         (marked ? u"→"_s : QString()) + QString::number(block.blockNumber() + 1));
    }
}

void CodeEditor::showWhiteSpaceIfMixed()
{
    const bool mixed = mixesTabsAndSpaces(toPlainText());
    if (std::exchange(m_mixed, mixed) != mixed) {
        QTextOption option = document()->defaultTextOption();
        option.setFlags(option.flags().setFlag(QTextOption::ShowTabsAndSpaces, mixed));
        document()->setDefaultTextOption(option);
        emit mixedIndentationChanged(mixed);
    }
}

} // namespace hitbox
