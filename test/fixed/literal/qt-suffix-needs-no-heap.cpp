// about: Qt's _s suffix makes a string that points at the literal, so a local or a key needs no heap; a plain literal does
// uses: Qt6Core
// flags: -fPIC
#include <QHash>
#include <QString>

using namespace Qt::Literals::StringLiterals;

bool isDraft(const QHash<QString, int> &labels) {
    const QString label = u"draft"_s;
    return labels.contains(label);
}

bool isStarred(const QHash<QString, int> &labels) { return labels.contains(u"starred"_s); }

bool isReply(const QString &subject) {
    const QString marker = QStringLiteral("In reply to");
    return subject.startsWith(marker);
}

int main(int argc, char **argv) {
    QHash<QString, int> labels;
    int count = 0;
    for (int i = 0; i < argc; ++i) {
        const QString word = QString::fromLocal8Bit(argv[i]);
        labels.insert(word, i);
        count += isDraft(labels) + isStarred(labels) + isReply(word);
    }
    return count;
}
