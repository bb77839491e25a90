#pragma once

#include "widgets/export/sheet.h"

namespace hitbox {

/// A4 pages that are filled with blocks from the top down. No block is split.
class Pages {
public:
    /// Between the margins, in the units of a Drawing.
    static constexpr int width = 800;

    void add(const Sheet& block, int height);
    qsizetype count() const { return m_pages.size(); }
    /// One page, without its margins and footer.
    QImage picture(qsizetype page, int pixelsWide) const;
    /// Each page gets the footer and its own number.
    QByteArray pdf(const QString& title, const QString& footer, const Theme& theme) const;

private:
    QList<Sheet> m_pages;
    int m_filled = 0;
};

} // namespace hitbox
