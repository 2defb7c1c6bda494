# Qt 5 and 6.
models:
  - {name: [QString, QByteArray], class: string, small-buffer: 0}
  - name: [QStringView, QLatin1String, QLatin1StringView, QByteArrayView, QBasicUtf8StringView, QAnyStringView]
    class: view
  - {name: [QList, QVector, QStringList], class: sequence}
  - {name: [QMap, QHash, QMultiMap, QMultiHash], class: map}
  - {name: QSet, class: set}
  - {name: [QRegularExpression, QRegExp], class: pattern}
  - {name: QRegExp, stateful: true}
  - {name: [QDebug, QTextStream, QIODevice, QFileDevice, QFile, QTemporaryFile, QSaveFile, QBuffer, QProcess], class: stream}
  - {name: [QList::contains, QList::indexOf, QList::removeAll, QList::removeOne, QListSpecialMethodsBase::contains,
            QListSpecialMethodsBase::indexOf, QVector::contains, QVector::indexOf, QVector::removeAll,
            QVector::removeOne], searches: 0}
  - {name: QByteArray::constData, returns: characters}
  - {name: [QString::fromRawData, QByteArray::fromRawData], keeps: 0, returns: borrower}
  - {name: [QString::QString, QString::fromUtf8, QString::fromLatin1], copies: 0, constant: "QStringLiteral({0})"}
  - {name: QByteArray::QByteArray, copies: 0, constant: "QByteArrayLiteral({0})"}
  - {name: ['Qt::operator""_s', 'Qt::operator""_ba', 'operator""_qs', 'operator""_qba'], returns: constant, pure: true}
  - {name: [QStringLiteral, QByteArrayLiteral], returns: constant}
  - {name: [qt_plugin_instance, qt_plugin_query_metadata_v2], unloads: true}
  - {name: [QLibrary::unload, QPluginLoader::unload], closes-module: true}
  # Editing. Qt 6 keeps room at the front, so only Qt 5 shifts.
  - {name: [QString::mid, QString::sliced, QByteArray::mid, QByteArray::sliced], slices: 1}
  - {name: [QString::left, QString::right, QByteArray::left, QByteArray::right], slices: 0}
  - {name: [QString::truncate, QByteArray::truncate], cuts: 0}
  - {name: [QString::remove, QString::erase, QByteArray::remove], when: QT_VERSION_MAJOR=5, shifts: this}
  - name: [QString::insert, QString::prepend, QString::push_front, QByteArray::insert, QByteArray::prepend]
    when: QT_VERSION_MAJOR=5
    shifts: this
    inserts: true
  - {name: [QString::indexOf, QByteArray::indexOf], finds: 1}
  - {name: [QString::startsWith, QByteArray::startsWith], tests-start: true}
  # Input
  - name: [QIODevice::readAll, QTextStream::readAll, QTextStream::readLine, QTextStream::atEnd,
           QIODevice::atEnd, QFileDevice::atEnd, QProcess::readAllStandardOutput]
    unbounded: true
  - {name: [QIODevice::read, QIODevice::readLine], unbounded: true, limit: 0}
  - {name: QIODevice::write, appends: this}
  - {name: [QTextDocument::toPlainText, QTextEdit::toPlainText, QPlainTextEdit::toPlainText, QClipboard::text],
     unbounded: true, gives: any-script}
  # Encodings
  - name: [QString::fromLatin1, QLatin1String::QLatin1String, QLatin1StringView::QLatin1StringView,
           'Qt::operator""_L1']
    latin1: 0
  - {name: [QLatin1String::QLatin1String, QLatin1StringView::QLatin1StringView, QString::fromLatin1],
     decoder: "QString::fromUtf8"}
  - {name: [QString::fromUtf8, QString::fromStdString, QString::QString], widens: 0}
  - {name: [QString::toUtf8, QString::toStdString], narrows: true}
  - {name: [QString::toUtf8, QString::toUcs4, QString::toStdString], scans: this}
  - {name: QString::toLatin1, gives: latin1, instead: toUtf8}
  - {name: [QJsonDocument::fromJson, QUrl::fromPercentEncoding], takes-utf8: 0}
  - {name: QJsonDocument::toJson, gives: utf8}
  - {name: [QString::number, QByteArray::number], gives: ascii, short: true}
  - {name: [QByteArray::toHex, QByteArray::toBase64, QUrl::toEncoded], gives: ascii}
  - name: [QMetaObject::tr, QObject::tr, QCoreApplication::translate, QLineEdit::text, QInputDialog::getText,
           QFileDialog::getOpenFileName, QFileDialog::getSaveFileName, QFileDialog::getExistingDirectory,
           QDir::homePath, QStandardPaths::writableLocation]
    gives: any-script
    short: true
