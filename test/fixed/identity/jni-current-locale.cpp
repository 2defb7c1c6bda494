// about: two jstring handles differ even for one Java object, and GetStringUTFChars returns a fresh copy
// uses: jni
#include <jni.h>
#include <cstring>

namespace {
jstring currentLocale = nullptr;
}

extern "C" JNIEXPORT jboolean JNICALL Java_demo_Speech_setLocale(JNIEnv* env, jobject, jstring locale) {
    if (locale == nullptr) return JNI_FALSE;
    if (locale == currentLocale) return JNI_FALSE;
    if (currentLocale != nullptr) env->DeleteGlobalRef(currentLocale);
    currentLocale = static_cast<jstring>(env->NewGlobalRef(locale));
    return JNI_TRUE;
}

extern "C" JNIEXPORT jint JNICALL Java_demo_Speech_rateFor(JNIEnv* env, jobject, jstring preset) {
    const char* name = env->GetStringUTFChars(preset, nullptr);
    if (!name) return -1;
    const jint rate = std::strcmp(name, "slow") == 0 ? 90 : 160;
    env->ReleaseStringUTFChars(preset, name);
    return rate;
}
