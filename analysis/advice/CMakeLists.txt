mastermind_sources(mastermind_analysis adviser.cpp book.cpp hint.cpp review.cpp)

# The book is compiled in, so that it is wherever the library is.
set(book ${PROJECT_SOURCE_DIR}/results/book.csv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${book})
file(STRINGS ${book} lines REGEX "^[0-9]")
list(JOIN lines "\",\n\"" lines)
file(CONFIGURE OUTPUT generated/book.inc CONTENT "\"@lines@\"\n" @ONLY)
target_include_directories(mastermind_analysis SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
