include(GNUInstallDirs)

add_executable(weft-cli)
weft_sources(weft-cli cli)
target_link_libraries(weft-cli PRIVATE weft-report)
target_precompile_headers(weft-cli REUSE_FROM weft-pch-core)
target_compile_definitions(weft-cli PRIVATE WEFT_VERSION="${PROJECT_VERSION}")

add_executable(weft WIN32 MACOSX_BUNDLE)
weft_sources(weft desktop)
target_link_libraries(weft PRIVATE weft-window)
target_precompile_headers(weft REUSE_FROM weft-pch-widgets)
target_compile_definitions(weft PRIVATE WEFT_VERSION="${PROJECT_VERSION}")

install(TARGETS weft weft-cli BUNDLE DESTINATION .)

find_package(MPI QUIET COMPONENTS CXX)
if(MPI_CXX_FOUND)
  add_library(weft-mpi MODULE)
  weft_sources(weft-mpi mpi)
  set_target_properties(weft-mpi PROPERTIES PREFIX ""
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/weft)
  target_include_directories(weft-mpi PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_definitions(weft-mpi PRIVATE OMPI_SKIP_MPICXX)
  target_link_libraries(weft-mpi PRIVATE MPI::MPI_CXX Qt6::Core)
  add_dependencies(weft-cli weft-mpi)
  install(TARGETS weft-mpi LIBRARY DESTINATION lib/weft COMPONENT mpi)
endif()

add_subdirectory(package)
