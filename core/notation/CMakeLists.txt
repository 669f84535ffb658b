# Strategy files spell millions of codes.
mastermind_sources(mastermind_core notation.cpp)
mastermind_cold_sources(mastermind_core
  column_name.cpp
  columns.cpp
  csv.cpp
  finder.cpp
  guess_column.cpp
  history.cpp
  json_rows.cpp
  line.cpp
  meaning.cpp
  palette.cpp
  remark.cpp
  rows.cpp
  secrets.cpp
  spelling.cpp
  text.cpp
  vocabulary.cpp
)
