# The library's CMake package, the documents, and the archives that CPack makes of an installation.
include(CMakePackageConfigHelpers)

set_target_properties(mastermind_core PROPERTIES EXPORT_NAME core)
set_target_properties(mastermind_analysis PROPERTIES EXPORT_NAME mastermind)
install(TARGETS mastermind_core mastermind_analysis EXPORT mastermind
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY core/include/ analysis/include/ TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(FILES README.md TYPE DOC OPTIONAL)
# The pages link to these, so they keep their places. scripts/check-install follows every link.
install(DIRECTORY docs examples results TYPE DOC)
install(FILES scripts/packages.sh DESTINATION ${CMAKE_INSTALL_DOCDIR}/scripts)
install(FILES tests/exact/reference-values.csv DESTINATION ${CMAKE_INSTALL_DOCDIR}/tests/exact)

# The libraries are static, so a program that links them must find what they link.
get_target_property(core_links mastermind_core LINK_LIBRARIES)
get_target_property(analysis_links mastermind_analysis LINK_LIBRARIES)
set(dependencies ${core_links} ${analysis_links})
list(FILTER dependencies INCLUDE REGEX "^[A-Za-z0-9_]+::")
list(TRANSFORM dependencies REPLACE "::.*" "")
list(TRANSFORM dependencies REPLACE "^SQLite$" SQLite3)
list(REMOVE_ITEM dependencies ICU)
list(REMOVE_DUPLICATES dependencies)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/mastermind)
configure_file(cmake/mastermindConfig.cmake.in package/mastermindConfig.cmake @ONLY)
write_basic_package_version_file(package/mastermindConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_dir})
install(FILES cmake/FindLibCSV.cmake DESTINATION ${package_dir})
install(EXPORT mastermind NAMESPACE mastermind:: FILE mastermindTargets.cmake
        DESTINATION ${package_dir})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CPACK_PACKAGE_CONTACT "The mastermind developers" CACHE STRING "Who maintains the .deb")
  set(CPACK_PACKAGE_DESCRIPTION "The program, its manual and its C++ library.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_SOURCE_IGNORE_FILES "/[.]git" "/build/")
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
