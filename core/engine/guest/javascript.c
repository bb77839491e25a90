// Starts QuickJS on the lab's driver, and gives the driver the object `lab`: see drivers/lab.d.ts.

#include "files.h"
#include "place.h"
#include "wasi_world.h"

// Its source, since its header shows neither the call stack nor the variables of a closure.
#include <quickjs.c>

#pragma clang diagnostic ignored "-Wunused-parameter"

enum { STACK_BYTES = 900000 }; // Of the megabyte that the linker gives.

static JSContext* context;
static JSValue lab;
static char file_name[LONGEST_PATH];

/// That frame or the nearest one around it that runs the learner's code. It sets `file`.
static JSStackFrame* learners_frame(JSStackFrame* frame, const char** file)
{
    for (; frame; frame = frame->prev_frame) {
        const JSFunctionBytecode* code = JS_GetFunctionBytecode(frame->cur_func);
        if (code && code->has_debug) {
            *file = JS_AtomGetStr(context, file_name, sizeof file_name, code->debug.filename);
            if (is_learners_file(*file)) {
                return frame;
            }
        }
    }
    return NULL;
}

static uint32_t offset_of(const JSStackFrame* frame)
{
    return frame->cur_pc - JS_GetFunctionBytecode(frame->cur_func)->byte_code_buf - 1;
}

static int line_of(const JSStackFrame* frame)
{
    int column = 0;
    return find_line_num(context, JS_GetFunctionBytecode(frame->cur_func), offset_of(frame),
                         &column);
}

/// The host calls this after it has stopped the code.
EXPORT(send_place) void send_stopped_place(void)
{
    const char* file = NULL;
    const JSStackFrame* frame = learners_frame(context->rt->current_stack_frame, &file);
    if (frame) {
        send_place(file, line_of(frame));
    }
}

#define LAB_FUNCTION(name)                                                                         \
    static JSValue name(JSContext* js, JSValueConst self, int count, JSValueConst* arguments)

static JSValue pair_of(JSValue first, JSValue second)
{
    const JSValue pair = JS_NewArray(context);
    JS_SetPropertyUint32(context, pair, 0, first);
    JS_SetPropertyUint32(context, pair, 1, second);
    return pair;
}

LAB_FUNCTION(lab_place)
{
    const char* file = NULL;
    const JSStackFrame* frame = learners_frame(js->rt->current_stack_frame, &file);
    return pair_of(JS_NewString(js, frame ? file : ""),
                   JS_NewInt32(js, frame ? line_of(frame) : 0));
}

LAB_FUNCTION(lab_call_stack)
{
    uint32_t hash = 1;
    const char* file = NULL;
    for (JSStackFrame* frame = js->rt->current_stack_frame; (frame = learners_frame(frame, &file));
         frame = frame->prev_frame) {
        hash = hash_with(hash_with(hash, JS_GetFunctionBytecode(frame->cur_func)->byte_code_len),
                         offset_of(frame));
    }
    return JS_NewInt32(js, hash);
}

LAB_FUNCTION(lab_send)
{
    size_t length = 0;
    const char* text = JS_ToCStringLen(js, &length, arguments[0]);
    if (!text) {
        return JS_EXCEPTION;
    }
    host_send(text, length);
    JS_FreeCString(js, text);
    return JS_UNDEFINED;
}

static JSValue text_of(const File* file)
{
    char* bytes = js_malloc(context, file_size(file) + 1);
    const JSValue text =
        JS_NewStringLen(context, bytes, read_file(file, 0, bytes, file_size(file)));
    js_free(context, bytes);
    return text;
}

LAB_FUNCTION(lab_await_request)
{
    return text_of(&(File){.source = SOURCE_REQUEST, .size = host_await_request()});
}

LAB_FUNCTION(lab_read_text)
{
    const char* path = JS_ToCString(js, arguments[0]);
    File file;
    const bool exists = path && *path == '/' && find_file(path + 1, &file);
    JS_FreeCString(js, path);
    return exists ? text_of(&file) : JS_NULL;
}

LAB_FUNCTION(lab_work_done)
{
    return JS_NewInt64(js, host_work_done());
}

LAB_FUNCTION(lab_pass_time)
{
    double milliseconds = 0;
    JS_ToFloat64(js, &milliseconds, arguments[0]);
    pass_time(milliseconds > 0 && milliseconds < 1e12 ? milliseconds * 1e6 : 0);
    return JS_UNDEFINED;
}

static JSValue evaluate(JSValueConst source, const char* name, int flags)
{
    size_t length = 0;
    const char* text = JS_ToCStringLen(context, &length, source);
    const JSValue result =
        text && name ? JS_Eval(context, text, length, name, flags) : JS_EXCEPTION;
    JS_FreeCString(context, text);
    return result;
}

LAB_FUNCTION(lab_evaluate)
{
    const char* name = JS_ToCString(js, arguments[1]);
    const int kind = JS_ToBool(js, arguments[2]) ? JS_EVAL_TYPE_MODULE : JS_EVAL_TYPE_GLOBAL;
    const JSValue result = evaluate(arguments[0], name, kind);
    JS_FreeCString(js, name);
    return result;
}

LAB_FUNCTION(lab_run_jobs)
{
    JSContext* failed = NULL;
    int outcome = 0;
    while ((outcome = JS_ExecutePendingJob(js->rt, &failed)) > 0) {
    }
    return outcome < 0 ? JS_EXCEPTION : JS_UNDEFINED;
}

/// Null past the last one.
static JSVarRef* closed_variable(JSValueConst function, int index)
{
    const JSFunctionBytecode* code = JS_GetFunctionBytecode(function);
    const bool exists = code && index >= 0 && index < code->closure_var_count;
    return exists ? JS_VALUE_GET_OBJ(function)->u.func.var_refs[index] : NULL;
}

LAB_FUNCTION(lab_closure)
{
    const JSValue variables = JS_NewArray(js);
    const JSFunctionBytecode* code = JS_GetFunctionBytecode(arguments[0]);
    const bool is_learners =
        code && code->has_debug &&
        is_learners_file(JS_AtomGetStr(js, file_name, sizeof file_name, code->debug.filename));
    const JSVarRef* variable = NULL;
    for (int index = 0; is_learners && (variable = closed_variable(arguments[0], index)); ++index) {
        JS_SetPropertyUint32(js, variables, index,
                             pair_of(JS_AtomToString(js, code->closure_var[index].var_name),
                                     JS_NewUint32(js, (uintptr_t)variable->pvalue)));
    }
    return variables;
}

LAB_FUNCTION(lab_closed_variable)
{
    int index = -1;
    JS_ToInt32(js, &index, arguments[1]);
    JSVarRef* variable = closed_variable(arguments[0], index);
    if (!variable || JS_IsUninitialized(*variable->pvalue)) {
        return JS_UNDEFINED;
    }
    if (count > 2) {
        set_value(js, variable->pvalue, JS_DupValue(js, arguments[2]));
    }
    return JS_DupValue(js, *variable->pvalue);
}

/// Of the top level's `let`, `const` and `class`, which are no properties of the global object.
LAB_FUNCTION(lab_lexical_names)
{
    return JS_GetOwnPropertyNames2(js, js->global_var_obj, JS_GPN_STRING_MASK,
                                   JS_ITERATOR_KIND_KEY);
}

static JSValue call_driver(const char* name, int count, JSValueConst* arguments)
{
    const JSValue function = JS_GetPropertyStr(context, lab, name);
    const JSValue result = JS_Call(context, function, lab, count, arguments);
    JS_FreeValue(context, function);
    return result;
}

static JSModuleDef* load_module(JSContext* js, const char* name, void* unused)
{
    JSValue path = JS_NewString(js, name);
    const JSValue source = call_driver("moduleSource", 1, &path);
    const JSValue module =
        JS_IsException(source)
            ? source
            : evaluate(source, name, JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY);
    JS_FreeValue(js, path);
    JS_FreeValue(js, source);
    JS_FreeValue(js, module); // The context keeps it.
    return JS_IsException(module) ? NULL : JS_VALUE_GET_PTR(module);
}

static void track_rejection(JSContext* js, JSValueConst promise, JSValueConst reason,
                            JS_BOOL is_handled, void* unused)
{
    JS_FreeValue(js, call_driver("onRejection", 3,
                                 (JSValue[]){promise, reason, JS_NewBool(js, is_handled)}));
}

EXPORT(run) void run(void)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("send", 1, lab_send),
        JS_CFUNC_DEF("awaitRequest", 0, lab_await_request),
        JS_CFUNC_DEF("readText", 1, lab_read_text),
        JS_CFUNC_DEF("workDone", 0, lab_work_done),
        JS_CFUNC_DEF("passTime", 1, lab_pass_time),
        JS_CFUNC_DEF("evaluate", 3, lab_evaluate),
        JS_CFUNC_DEF("runJobs", 0, lab_run_jobs),
        JS_CFUNC_DEF("place", 0, lab_place),
        JS_CFUNC_DEF("callStack", 0, lab_call_stack),
        JS_CFUNC_DEF("closure", 1, lab_closure),
        JS_CFUNC_DEF("closedVariable", 2, lab_closed_variable),
        JS_CFUNC_DEF("lexicalNames", 0, lab_lexical_names),
    };
    JSRuntime* runtime = JS_NewRuntime();
    JS_SetMaxStackSize(runtime, STACK_BYTES);
    JS_SetModuleLoaderFunc(runtime, NULL, load_module, NULL);
    JS_SetHostPromiseRejectionTracker(runtime, track_rejection, NULL);
    context = JS_NewContext(runtime);
    lab = JS_NewObject(context);
    JS_SetPropertyFunctionList(context, lab, functions, countof(functions));

    // The script is one function, so that the learner's code sees none of its names.
    File start;
    if (find_file("lib/javascript/start.js", &start)) {
        const JSValue driver =
            evaluate(text_of(&start), "/lib/javascript/start.js", JS_EVAL_TYPE_GLOBAL);
        JS_Call(context, driver, JS_UNDEFINED, 1, &lab);
    }
    host_finish();
}
