# The program finds its bank at ../share/misstep from where it stands, so a prefix may be moved.
install(TARGETS misstep DESTINATION bin)
install(DIRECTORY problems rubrics images DESTINATION share/misstep)
install(FILES chapters.yaml DESTINATION share/misstep)
install(DIRECTORY data/schemas DESTINATION share/misstep/data)

# With the files that the docs link to.
install(DIRECTORY docs DESTINATION share/doc/misstep)
install(FILES README.md chapters.yaml DESTINATION share/doc/misstep)
install(FILES rubrics/misconceptions.yaml DESTINATION share/doc/misstep/rubrics)
install(DIRECTORY data/schemas DESTINATION share/doc/misstep/data)
install(FILES data/headings.txt DESTINATION share/doc/misstep/data)
install(DIRECTORY "${PROJECT_BINARY_DIR}/browser/bundle/" DESTINATION share/doc/misstep FILES_MATCHING PATTERN "*-licence.txt"
        PATTERN editor EXCLUDE PATTERN student EXCLUDE PATTERN teacher EXCLUDE)
install(FILES packaging/misstep.service DESTINATION lib/systemd/system)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Misstep maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Exercise grader and tutor that names the step that went wrong")
set(CPACK_PACKAGE_DESCRIPTION "Teachers write or import problems, and students work them in a browser.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libjs-katex, tzdata")
include(CPack)
