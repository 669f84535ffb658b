mastermind_sources(mastermind_analysis
  cost.cpp
  gzip.cpp
  input.cpp
  read.cpp
  read_braces.cpp
  read_json.cpp
  read_paths.cpp
  referee.cpp
  verify.cpp
  write.cpp
)
target_link_libraries(mastermind_analysis PRIVATE
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ZLIB::ZLIB)
