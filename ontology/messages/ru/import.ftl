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
import-the-rule = Правило { $number }
import-the-entry = Статья глоссария «{ $term }»
import-dangling = { $place } ссылается на { $number }, а в этой редакции такого правила нет.
import-number-garbled = «{ $written }» — не номер правила; этот текст сохранён в правиле { $number }.
import-number-placed = Номер { $written } прочитан как { $number }, судя по месту в тексте.
import-number-shared = Номер { $number } встречается дважды; под ним сохранены оба текста.
import-out-of-order = Правило { $number } стоит не по порядку: после { $before }.
import-no-parent = Правило { $number } относится к { $parent }, а такого номера нет.
import-only-english = Пропущено правил, которые есть в файле только по-английски: { $count }.
import-number-repeated = Номер { $number } встречается дважды; второй текст сохранён как фрагмент.
import-fragments-kept = Отрывков без номера правила, сохранённых как фрагменты: { $count }.
import-untitled = Русский текст
import-edition-lacking = { $text } — перевод правил от { $edition }. Чтобы он появился, импортируйте эту редакцию: по одним номерам он не сопоставляется.
import-fits-nothing = { $text } не подходит ни к одной известной редакции. Импортируйте английскую редакцию, с которой сделан перевод: по одним номерам он не сопоставляется.
import-no-such-rule = { $text }: в редакции от { $edition } нет правила { $number }, поэтому его перевод пропущен.
import-unaligned = { $text }: фрагмент { $place } («{ $start }…») не соответствует ни одному правилу от { $edition } и не сопоставлен.
import-fits-two = { $text } считается переводом редакции от { $edition }, но подходит и к редакции от { $rival }, где { $number } — другое правило.
import-edition-summary = английская редакция от { $edition }: { $counts }
import-translation-summary = русский перевод: { $counts }
import-cards-summary = файл { $publisher } { $date ->
        [none] без даты
       *[other] от { $date }
    }: { $counts }
import-count-rules = { $count } { $count ->
        [one] правило
        [few] правила
       *[other] правил
    }
import-count-examples = { $count } { $count ->
        [one] пример
        [few] примера
       *[other] примеров
    }
import-count-entries = { $count } { $count ->
        [one] статья глоссария
        [few] статьи глоссария
       *[other] статей глоссария
    }
import-count-fragments = { $count } { $count ->
        [one] фрагмент
        [few] фрагмента
       *[other] фрагментов
    }
import-count-cards = { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    }
import-count-rulings = { $count } { $count ->
        [one] разъяснение
        [few] разъяснения
       *[other] разъяснений
    }
