// about: a note that the user typed is narrowed to Latin-1, kept in a field, and later decoded as UTF-8; the field that is encoded as UTF-8 comes back whole
// uses: Qt6Core
#include <QByteArray>
#include <QString>
#include <QTextStream>

class GiftCard {
public:
    void ask(QTextStream &keyboard)
    {
        m_greeting = keyboard.readLine().toUtf8();
        m_signature = keyboard.readLine().toUtf8();
    }

    QString greeting() const { return QString::fromUtf8(m_greeting); }
    QString signature() const { return QString::fromUtf8(m_signature); }

private:
    QByteArray m_greeting, m_signature;
};

QString composeCard(QTextStream &keyboard)
{
    GiftCard card;
    card.ask(keyboard);
    return card.greeting() + QChar(u'\n') + card.signature();
}
