cmake_minimum_required(VERSION 3.24)
project(Weft VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(WEFT_UNITY "Compile each folder as one unit" ON)
option(WEFT_WERROR "Take warnings as errors, as CI does" OFF)
option(BUILD_TESTING "Configure the tests and benchmarks" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg Sql LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)
find_package(Boost 1.74 REQUIRED COMPONENTS graph regex)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Files REQUIRED IMPORTED_TARGET icu-i18n icu-uc libzip xlsxwriter yaml-0.1)

if(MSVC)
  add_compile_options(/W4 /utf-8 /bigobj)
else()
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion
                      -Wno-sign-conversion -Wno-missing-field-initializers)
endif()
# Off for users, whose compiler may be newer than CI's and warn of more.
if(WEFT_WERROR)
  add_compile_options($<IF:$<CXX_COMPILER_ID:MSVC>,/WX,-Werror>)
endif()
# For tests, which spend their time in the libraries. They then compile in half the time.
set(WEFT_UNOPTIMISED $<IF:$<CXX_COMPILER_ID:MSVC>,/Od,-O0>)
add_compile_definitions(QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# The moc of Qt 6.4 cannot parse GCC's <concepts>; this makes it skip that header.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# Precompiled headers hold other people's headers only, so no edit here rebuilds them.
set(WEFT_CORE_HEADERS <algorithm> <cmath> <functional> <map> <memory> <optional> <set> <span>
    <vector> <QCoreApplication> <QDir> <QHash> <QJsonArray> <QJsonObject> <QLocale> <QMap>
    <QPointF> <QRegularExpression> <QStringList> <QVariant>)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
function(weft_precompiled target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES;OPTIONS")
  add_library(${target} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_precompile_headers(${target} PRIVATE ${WEFT_CORE_HEADERS} ${arg_HEADERS})
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
  target_compile_options(${target} PRIVATE ${arg_OPTIONS})
endfunction()
weft_precompiled(weft-pch-core LIBRARIES Qt6::Core)

# Adds every source below the given folders to a target. Each folder is one compilation unit, so
# Qt's headers are parsed once a folder, by the compiler and by clang-tidy alike.
function(weft_sources target)
  foreach(folder IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    string(REGEX REPLACE "/$" "" folder ${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH parent)
      cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      string(MAKE_C_IDENTIFIER ${parent} unit)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${WEFT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Embeds the files below the given folders of resources/, as :/FOLDER/NAME.
function(weft_resources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
    qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                     FILES ${files})
  endforeach()
endfunction()

add_subdirectory(model)
add_subdirectory(simengine)
add_subdirectory(views)
add_subdirectory(app)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
