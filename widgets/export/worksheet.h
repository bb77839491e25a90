#pragma once

#include "core/learning/question_set.h"
#include "widgets/export/pages.h"

namespace hitbox {

inline constexpr int mostPrintedQuestions = 200;
inline constexpr int questionTextLimit = 300;

/// Questions on A4, and their key, in black and white.
class Worksheet {
public:
    /// A problem does not repeat where the scene came from.
    Result<void> addScene(const Scene& scene, std::optional<TouchRule> classRule = std::nullopt);
    void addSet(const QuestionSet& set);

    const QList<Question>& questions() const { return m_questions; }
    /// What stands for each question, wherever it comes on the sheet.
    const QStringList& keys() const { return m_keys; }
    /// A teacher's own words, in the place of the lab's, by those keys.
    void setTexts(const QMap<QString, QString>& texts);
    Pages pages() const;

    bool isEmpty() const { return m_questions.isEmpty(); }
    QByteArray pdf() const;
    QByteArray keyPdf() const;

private:
    QString footer() const;

    QList<Question> m_questions;
    QStringList m_keys;
    QString m_code; ///< Of the class, if that gives exactly these questions.
};

} // namespace hitbox
