# Qt 5 and 6.
models:
  - {name: [QString, QByteArray], class: string, small-buffer: 0}
  - {name: [QStringView, QLatin1String, QLatin1StringView, QByteArrayView, QUtf8StringView], class: view}
  - {name: [QList, QVector, QStringList], class: sequence}
  - {name: [QMap, QHash, QMultiMap, QMultiHash], class: map}
  - {name: QSet, class: set}
  - {name: [QRegularExpression, QRegExp], class: pattern}
  - {name: [QDebug, QTextStream], class: stream}
  - {name: [QList::contains, QList::indexOf, QList::removeAll, QList::removeOne, QListSpecialMethodsBase::contains,
            QListSpecialMethodsBase::indexOf], searches: 0}
  - {name: QByteArray::constData, returns: characters}
  - {name: [QString::fromRawData, QByteArray::fromRawData], keeps: 0}

  - {name: [QString::QString, QString::fromUtf8, QString::fromLatin1], copies: 0,
     constant: "QStringLiteral({0})"}
  - {name: QByteArray::QByteArray, copies: 0, constant: "QByteArrayLiteral({0})"}
  - {name: [qt_plugin_instance, qt_plugin_query_metadata_v2], unloads: true}

  - name: [QString::fromLatin1, QLatin1String::QLatin1String, QLatin1StringView::QLatin1StringView,
           'Qt::operator""_L1']
    latin1: 0
  - {name: [QString::fromUtf8, QString::fromStdString, QString::QString], widens: 0}
  - {name: [QString::toUtf8, QString::toStdString], narrows: true}
  - {name: [QString::toUtf8, QString::toUcs4, QString::toStdString], scans: this}
