//! Converts between the core's types and their stored twins, field by field.

pub(super) trait Mirror {
    type Core;
    fn of(core: &Self::Core) -> Self;
    fn into_core(self) -> Self::Core;
}

/// Declares types, each with a [`Mirror`] of its namesake in `plenum_meeting`. That compiles only while the two
/// have the same fields, variants and types. (`#[serde(remote)]` does as much, but not inside a `Vec` or an `Option`.)
macro_rules! mirror {
    (@impl $name:ty, $core:ty, |$from:ident| $of:expr, |$this:ident| $into_core:expr) => {
        impl Mirror for $name {
            type Core = $core;
            fn of($from: &$core) -> Self { $of }
            fn into_core($this) -> $core { $into_core }
        }
    };
    (@struct $(#[$meta:meta])* $name:ident { $($(#[$note:meta])* $field:ident: $type:ty),* $(,)? }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        $(#[$meta])*
        pub(super) struct $name { $($(#[$note])* $field: $type),* }
        mirror!(@impl $name, plenum_meeting::$name,
            |core| Self { $($field: Mirror::of(&core.$field)),* },
            |self| Self::Core { $($field: self.$field.into_core()),* });
    };
    (@enum $(#[$meta:meta])* $name:ident { $(
        $variant:ident $(($only:ident: $inner:ty))? $({ $($(#[$note:meta])* $field:ident: $type:ty),* })?
    ),* $(,)? }) => {
        #[derive(Serialize, Deserialize)]
        $(#[$meta])*
        pub(super) enum $name { $($variant $(($inner))? $({ $($(#[$note])* $field: $type),* })?),* }
        mirror!(@impl $name, plenum_meeting::$name,
            |core| match core { $(plenum_meeting::$name::$variant $(($only))? $({ $($field),* })? =>
                Self::$variant $((Mirror::of($only)))? $({ $($field: Mirror::of($field)),* })?),* },
            |self| match self { $(Self::$variant $(($only))? $({ $($field),* })? =>
                plenum_meeting::$name::$variant $(($only.into_core()))? $({ $($field: $field.into_core()),* })?),* });
    };
    (@plain $($type:ty),*) => { $(mirror!(@impl $type, Self, |core| core.to_owned(), |self| self);)* };
    ($($(#[$meta:meta])* $kind:ident $name:ident $body:tt)*) => { $(mirror!(@$kind $(#[$meta])* $name $body);)* };
}
pub(super) use mirror;

mirror!(@plain String, bool, u32, u64, usize, f64);

impl<T: Mirror> Mirror for Option<T> {
    type Core = Option<T::Core>;
    fn of(core: &Self::Core) -> Self {
        core.as_ref().map(T::of)
    }
    fn into_core(self) -> Self::Core {
        self.map(T::into_core)
    }
}

impl<T: Mirror> Mirror for Vec<T> {
    type Core = Vec<T::Core>;
    fn of(core: &Self::Core) -> Self {
        core.iter().map(T::of).collect()
    }
    fn into_core(self) -> Self::Core {
        self.into_iter().map(T::into_core).collect()
    }
}
