#pragma once

#include "core/checking/writing_course.h"
#include "widgets/model/lab.h"

namespace hitbox {

/// A lab that shades where a function that is being written says yes.
class WritingLab : public Lab {
    Q_OBJECT

public:
    explicit WritingLab(Document& document, QObject* parent = nullptr);

    /// With no test, everything is a yes.
    void setTest(const WrittenTest& test);
    bool saysYes() const;
    Mode mode() const override;

protected:
    Analysis analyse() override;

private:
    WrittenTest m_test;
    QList<Rectangle> m_map;
};

} // namespace hitbox
