// Starts CPython on the lab's driver, and gives the driver the module `_lab`.

#define Py_BUILD_CORE // For the frames, which must be readable without making objects.
#include <Python.h>

#include "place.h"

#include <internal/pycore_frame.h>
#include <locale.h>

#pragma clang diagnostic ignored "-Wunused-parameter"

/// Built apart, since Python's own build also asks for the parts of zlib that open files.
PyObject* PyInit_zlib(void);

/// As UTF-8, in `buffer` unless it is plain ASCII.
static const char* name_of(PyObject* text, char* buffer, size_t room)
{
    if (PyUnicode_IS_ASCII(text)) {
        return PyUnicode_DATA(text);
    }
    size_t used = 0;
    for (Py_ssize_t index = 0; index < PyUnicode_GET_LENGTH(text) && used + 5 < room; ++index) {
        const int length = wctomb(buffer + used, PyUnicode_READ_CHAR(text, index));
        used += length > 0 ? length : 0;
    }
    buffer[used] = '\0';
    return buffer;
}

static char file_name[1024];

/// That frame or the nearest one around it that runs the learner's code. It sets `file`.
static _PyInterpreterFrame* learners_frame(_PyInterpreterFrame* frame, const char** file)
{
    for (; frame; frame = frame->previous) {
        if (frame->owner != FRAME_OWNED_BY_CSTACK && PyCode_Check(frame->f_executable)) {
            *file = name_of(_PyFrame_GetCode(frame)->co_filename, file_name, sizeof file_name);
            if (is_learners_file(*file)) {
                return frame;
            }
        }
    }
    return NULL;
}

static int line_of(_PyInterpreterFrame* frame)
{
    const int line = PyUnstable_InterpreterFrame_GetLine(frame);
    return line > 0 ? line : _PyFrame_GetCode(frame)->co_firstlineno;
}

/// The host calls this after it has stopped the code.
EXPORT(send_place) void send_stopped_place(void)
{
    const PyThreadState* thread = PyThreadState_GetUnchecked();
    const char* file = NULL;
    _PyInterpreterFrame* frame = thread ? learners_frame(thread->current_frame, &file) : NULL;
    if (frame) {
        send_place(file, line_of(frame));
    }
}

static PyObject* lab_place(PyObject* module, PyObject* nothing)
{
    const char* file = NULL;
    _PyInterpreterFrame* frame = learners_frame(PyThreadState_Get()->current_frame, &file);
    return frame ? Py_BuildValue("si", file, line_of(frame)) : Py_BuildValue("si", "", 0);
}

static PyObject* lab_call_stack(PyObject* module, PyObject* nothing)
{
    uint32_t hash = 1;
    const char* file = NULL;
    for (_PyInterpreterFrame* frame = PyThreadState_Get()->current_frame;
         (frame = learners_frame(frame, &file)); frame = frame->previous) {
        hash = hash_with(hash_with(hash, _PyFrame_GetCode(frame)->co_firstlineno),
                         _PyInterpreterFrame_LASTI(frame));
    }
    return PyLong_FromLong(hash);
}

static PyObject* lab_send(PyObject* module, PyObject* text)
{
    Py_ssize_t length = 0;
    const char* bytes = PyUnicode_AsUTF8AndSize(text, &length);
    if (!bytes) {
        return NULL;
    }
    host_send(bytes, length);
    Py_RETURN_NONE;
}

static PyObject* lab_await_request(PyObject* module, PyObject* nothing)
{
    const uint32_t length = host_await_request();
    PyObject* request = PyBytes_FromStringAndSize(NULL, length);
    if (request) {
        host_read(SOURCE_REQUEST, 0, PyBytes_AS_STRING(request), length);
    }
    return request;
}

static PyObject* lab_work_done(PyObject* module, PyObject* nothing)
{
    return PyLong_FromUnsignedLongLong(host_work_done());
}

static PyObject* make_lab_module(void)
{
    static PyMethodDef functions[] = {
        {"send", lab_send, METH_O, "Adds text to the reply."},
        {"await_request", lab_await_request, METH_NOARGS,
         "Ends the reply, and gives the next request."},
        {"work_done", lab_work_done, METH_NOARGS, "The units of work since the request began."},
        {"place", lab_place, METH_NOARGS, "The file and line that the learner's code is at."},
        {"call_stack", lab_call_stack, METH_NOARGS,
         "A number for the learner's calls that led here."},
        {0},
    };
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, .m_name = "_lab", .m_methods = functions};
    return PyModule_Create(&module);
}

EXPORT(run) void run(void)
{
    PyPreConfig encoding;
    PyPreConfig_InitIsolatedConfig(&encoding);
    encoding.utf8_mode = 1;
    Py_PreInitialize(&encoding);
    setlocale(LC_CTYPE, "C.UTF-8");
    PyImport_AppendInittab("_lab", make_lab_module);
    PyImport_AppendInittab("zlib", PyInit_zlib);

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = 0;
    config.write_bytecode = 0;
    config.use_hash_seed = 1;
    config.module_search_paths_set = 1;
    PyConfig_SetString(&config, &config.home, L"/lib");
    PyWideStringList_Append(&config.module_search_paths, L"/lib/python");
    if (!PyStatus_Exception(Py_InitializeFromConfig(&config))) {
        PyRun_SimpleString("import hitbox.driver\nhitbox.driver.main()");
    }
    host_finish();
}
