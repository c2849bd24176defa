import-pdf-long = { $file } is a PDF far longer than any policy document. For the Comprehensive Rules, import the TXT version.
import-pdf-cut = { $file } is a PDF that is cut short: download it again.
import-pdf-damaged = { $file } is a PDF that is damaged: download it again.
import-pdf-encrypted = { $file } is a PDF locked with a password: import the one that Wizards of the Coast publishes.
import-pdf-scanned = { $file } is a PDF with no text in it, such as a scan: import the one that Wizards of the Coast publishes.
import-pdf-over-limits = { $file } is a PDF that can't be read within { $seconds } seconds and { $size } MB of memory, as every policy document can.
import-pdf-foreign = { $file } is a PDF, but not the English MTR, IPG or JAR. For the Comprehensive Rules, import the TXT version.
import-policy-foreign = { $file } isn't the English MTR, IPG or JAR.
import-policy-undated = { $file } doesn't say when it takes effect.
import-policy-cut = { $file } is cut short, or was saved out of order: { $section } is missing or incomplete. Import the whole PDF itself.
import-policy-repeated = { $file } has the same heading twice: it may hold more than one document.
import-policy-missing = The contents list { $section }, which the text doesn't have.
import-policy-unclosed = The text ends without the closing notice of trademarks, so { $section } may be incomplete.
import-policy-table-unread = The table of { $section } was saved out of order, so it gives no numbers of rounds: import the PDF itself.
import-policy-summary = { $document } of { $edition }: { $sections ->
        [one] { $sections } section
       *[other] { $sections } sections
    }
import-rivals = { $other } and { $used } are both { $edition }, but differ in { $places }. The latter is used; import the other again to use it.
import-rivals-fuller = { $other } and { $used } are both { $edition }, but differ in { $places }. The latter is fuller, and is used; remove it to use the other.
import-edition = the edition of { $edition }
import-and-more = { $places } and { $count } more
import-corrects = { $later } is imported after { $earlier }, and corrects it in { $places }.
import-number-read = “{ $written }” is read as { $number }.
import-number-unread = “{ $written }” is no rule number; its text is kept as a fragment.
import-originals-found = The manifest didn't list every imported file; those are listed again
import-no-policy-link = { $url } has no link to it as a PDF
import-policy-edition = the { $document } of { $edition }
import-rebuilt-later = There is no room to rebuild now; the next command will
import-the-rule = Rule { $number }
import-the-entry = The glossary entry "{ $term }"
import-dangling = { $place } refers to { $number }, which this edition doesn't have.
import-number-garbled = "{ $written }" is no rule number; its text is kept in { $number }.
import-number-placed = { $written } is read as { $number }, from its position.
import-number-shared = The number { $number } is used twice; both texts are kept under it.
import-out-of-order = { $number } is out of order: it follows { $before }.
import-no-parent = { $number } stands under { $parent }, which is missing.
import-only-english = Rules that the file has only in English are left out: { $count }.
import-number-repeated = { $number } is used twice; its second text is kept as a fragment.
import-fragments-kept = Passages with no rule number, kept as fragments: { $count }.
import-untitled = A Russian text
import-edition-lacking = { $text } translates the rules of { $edition }. Import that edition to see it: it isn't paired by number.
import-fits-nothing = { $text } fits no edition that is imported or known. Import the English edition that it translates: it isn't paired by number.
import-no-such-rule = { $text }: edition { $edition } has no rule { $number }, so its translation is left out.
import-unaligned = { $text }: fragment { $place } (“{ $start }…”) matches no rule of { $edition }; unaligned.
import-fits-two = { $text } is taken to render { $edition }, but fits { $rival } too, where { $number } is another rule.
import-edition-summary = English edition { $edition }: { $counts }
import-translation-summary = Russian translation: { $counts }
import-cards-summary = { $publisher } file of { $date ->
        [none] no date
       *[other] { $date }
    }: { $counts }
import-count-rules = { $count } rules
import-count-examples = { $count } examples
import-count-entries = { $count } glossary entries
import-count-fragments = { $count } fragments
import-count-cards = { $count } cards
import-count-rulings = { $count } rulings
