const BUILD = {"version":"60039a01204a","files":["app.webmanifest","assets/AnalysisPage-DQNGsvBW.js","assets/FromLink-BQ2AIBdG.js","assets/Games-BFkvc_1Y.js","assets/Invite-ABNc44uY.js","assets/Learn-CZOBenro.js","assets/NeedsServer-CVkZX2Wz.js","assets/OnlinePage-CnmsBusX.js","assets/Puzzles-J9zv2mdc.js","assets/ReviewPage-lwhOIxen.js","assets/Rules-DS0Xxrgm.js","assets/ShareLink-CISP-3C1.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/api-D2yYsr3I.js","assets/awari-HmbnxJTB.ayon","assets/ayoayo-e7btmulj.ayon","assets/endodoi-BX01XjfF.ayon","assets/engine-BXZVSxDK.wasm","assets/engine-simd-DrKsl6FS.wasm","assets/index-D0j1s7o7.js","assets/jerin-Be5iEh7v.ayon","assets/kalah-Dm1Vk4pz.ayon","assets/layli-goobalay-CzabLzOt.ayon","assets/names-DsDTYaYy.js","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/rules-B4AvN2qW.wasm","assets/server-CJJwvCqr.js","assets/style-BhyarwnQ.css","assets/twos-and-threes-B2u7c6YC.ayon","assets/worker-Bq_878AZ.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
// Copies of the app under other paths of one host keep their own caches.
const prefix = `ayoayo ${self.registration.scope} `;
const cacheName = prefix + BUILD.version;
self.addEventListener("install", (event) => {
	const unused = new URL(self.location.href).searchParams.get("without");
	const requests = BUILD.files.filter((file) => !unused || !file.endsWith(unused)).map((file) => new Request(file === "index.html" ? "./" : file, { cache: "no-cache" }));
	event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});
async function takeOver() {
	const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
	await Promise.all(stale.map((name) => caches.delete(name)));
	await self.clients.claim();
}
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A new version waits until the player asks for it.
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
	const [address = ""] = event.request.url.split(/[?#]/);
	const file = address.replace(self.registration.scope, "") || "index.html";
	if (event.request.method === "GET" && BUILD.files.includes(file)) {
		const kept = caches.match(file === "index.html" ? "./" : file, {
			cacheName,
			ignoreVary: true
		});
		event.respondWith(kept.then((response) => response ?? fetch(event.request)));
	}
});

