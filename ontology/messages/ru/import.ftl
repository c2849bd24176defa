import-pdf-long = { $file } — PDF намного длиннее любого турнирного документа. Полные правила импортируйте в формате TXT.
import-pdf-cut = { $file } — оборванный PDF: скачайте его заново.
import-pdf-damaged = { $file } — повреждённый PDF: скачайте его заново.
import-pdf-encrypted = { $file } — PDF, защищённый паролем: импортируйте файл, который публикует Wizards of the Coast.
import-pdf-scanned = { $file } — PDF без текста, например скан: импортируйте файл, который публикует Wizards of the Coast.
import-pdf-over-limits = { $file } — PDF, который не удаётся прочитать за { $seconds } с и в { $size } МБ памяти, хотя любому турнирному документу этого хватает.
import-pdf-foreign = { $file } — PDF, но не английский текст MTR, IPG или JAR. Полные правила импортируйте в формате TXT.
import-policy-foreign = { $file } — не английский текст MTR, IPG или JAR.
import-policy-undated = В файле { $file } не сказано, с какой даты действует документ.
import-policy-cut = Файл { $file } оборван или сохранён не по порядку: раздел { $section } отсутствует или неполон. Импортируйте сам PDF целиком.
import-policy-repeated = В файле { $file } один заголовок встречается дважды: возможно, в нём несколько документов.
import-policy-missing = В оглавлении есть раздел { $section }, а в тексте его нет.
import-policy-unclosed = В конце текста нет уведомления о товарных знаках, поэтому раздел { $section } может быть неполон.
import-policy-table-unread = Таблица в разделе { $section } сохранена не по строкам, и число раундов по ней не определить: импортируйте сам PDF.
import-policy-summary = { $document } от { $edition }: { $sections ->
        [one] { $sections } раздел
        [few] { $sections } раздела
       *[other] { $sections } разделов
    }
import-rivals = И { $other }, и { $used } — это { $edition }, но они расходятся: { $places }. Используется второй файл; чтобы взять первый, импортируйте его ещё раз.
import-rivals-fuller = И { $other }, и { $used } — это { $edition }, но они расходятся: { $places }. Второй файл полнее, и используется он; чтобы взять первый, удалите второй.
import-edition = редакция от { $edition }
import-and-more = { $places } и ещё { $count }
import-corrects = Файл { $later } импортирован после { $earlier } и исправляет его: { $places }.
import-number-read = «{ $written }» прочитано как { $number }.
import-number-unread = «{ $written }» — не номер правила; этот текст сохранён как фрагмент.
import-originals-found = В манифесте были не все импортированные файлы; они снова внесены в список
import-no-policy-link = на странице { $url } нет ссылки на этот PDF
import-policy-edition = { $document } от { $edition }
import-rebuilt-later = Сейчас для пересборки нет места; её выполнит следующая команда
