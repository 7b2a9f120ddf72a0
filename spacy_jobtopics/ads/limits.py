"""The stated limits on input, all far above what real collections hold."""

AD_CHARACTERS = 100_000  # One ad's text, without markup.
MARKUP_CHARACTERS = 5_000_000  # One ad or saved page with its markup, which may embed images.
ROW_CHARACTERS = 20_000_000  # One row, line or array element, with the columns that we do not use.
LABEL_CHARACTERS = 1_000  # Titles, ids and group values are cut to this.
SHEET_CELLS = 30_000_000  # Rows times columns of a worksheet.
COLUMNS = 1_000  # Named columns of a table.
ATTRIBUTES = 1_000  # Of one HTML tag.
NESTING = 500  # HTML elements inside one another.
WHOLE_FILE_BYTES = 500_000_000  # What cannot be streamed: an unpacked workbook, or one JSON object.
# A compressed file may unpack to the larger of this size and this multiple of its own.
UNPACKED_BYTES = 250_000_000
UNPACKED_RATIO = 100
